package engine

// FirstFrame is Start or EachStart with a chosen kernel, cores and depth.
var FirstFrame = firstFrame

// Plus adds two chances, for tests that need sums below a float's range.
var Plus = Chance.plus

// AsBound marks c as a bound.
func AsBound(c Chance) Chance {
	c.bound = true
	return c
}
