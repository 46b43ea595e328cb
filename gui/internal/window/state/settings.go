package state

import (
	"slices"

	"knightwalk/gui/internal/picture/heatmap"
)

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
	Scale      heatmap.Scale
	Values     heatmap.Values
	LogCurve   bool    // the timeline's curve is logarithmic
	Speed      float64 // moves a second, or 0 for one that suits the run
	Loop       bool
	Still      bool // no autoplay, and no motion between moves

	Judge        int    // which of [parse.Judges] reads bare numbers
	ExportFolder string // where the last export went
	Recent       Recent
}

// Recent is the paths of the files last opened or saved, the newest first.
type Recent [8]string

// Paths returns the paths that there are.
func (r *Recent) Paths() []string {
	return slices.DeleteFunc(slices.Clone(r[:]), func(path string) bool { return path == "" })
}

// Add puts a path first.
func (r *Recent) Add(path string) {
	others := slices.DeleteFunc(r.Paths(), func(other string) bool { return other == path })
	*r = Recent{path}
	copy(r[1:], others)
}
