package heatmap

import "math"

const (
	// A run at the automatic speed lasts at most so many seconds.
	longestPlay = 20
	// slowestAuto is the automatic speed of a short run, in moves a second.
	slowestAuto = 1.5
	// Above this many moves a second, a knight's change of colour would strobe.
	blendAbove = 3
)

// Rate returns the moves a second at which a run of so many moves is played, in
// the window or in a GIF: the chosen speed or, for 0, one that suits its length.
func Rate(speed float64, moves int) float64 {
	if speed > 0 {
		return speed
	}
	return max(slowestAuto, math.Ceil(2*float64(moves)/longestPlay)/2)
}

// Blends reports whether moves at a rate pass too quickly to be shown one at a time.
func Blends(rate float64) bool { return rate > blendAbove }
