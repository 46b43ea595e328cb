package state

import "knightwalk/gui/internal/picture"

// An Appearance is the choice between light and dark.
type Appearance int

// The appearances.
const (
	FollowSystem Appearance = iota
	Light
	Dark
)

// Settings are the user's choices. The zero Settings are the defaults.
type Settings struct {
	Appearance Appearance
	Scale      picture.Scale
	Values     picture.Values
	LogCurve   bool    // the timeline's curve is logarithmic
	Speed      float64 // moves a second, or 0 for one that suits the run
	Loop       bool
	Still      bool // no autoplay, and no motion between moves
}
