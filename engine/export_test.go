package engine

// FirstFrame is Start or EachStart with a chosen kernel, cores and depth.
var FirstFrame = firstFrame

// AsBound marks c as a bound.
func AsBound(c Chance) Chance {
	c.bound = true
	return c
}
