package result

// A Direction says which way a walk is worked out, and so what the squares of
// its frames hold.
type Direction int

// The directions.
const (
	Forward  Direction = iota // the chance of standing there, from [engine.Start]
	Backward                  // the answer for a walk that starts there, from [engine.EachStart]
)

// Directions lists the directions.
func Directions() []Direction { return []Direction{Forward, Backward} }

// String gives the name of the direction's view, as --view takes it.
func (d Direction) String() string { return [...]string{"where", "starts"}[d] }

// Label names the direction's view in a menu.
func (d Direction) Label() string { return [...]string{"Where it is", "From each start"}[d] }
