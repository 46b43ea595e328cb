package state

import (
	"slices"

	"knightwalk/engine"
)

// ToggleLeap adds a leap and its mirror images to those of a piece that is
// being built, or takes them away if they are there. That may leave none.
// Past a limit it returns the leaps as they were, and the reason.
func ToggleLeap(leaps []engine.Leap, leap engine.Leap) ([]engine.Leap, error) {
	if slices.Contains(leaps, leap) {
		images, err := engine.NewPiece(leap)
		if err != nil {
			return leaps, err
		}
		return slices.DeleteFunc(slices.Clone(leaps), func(l engine.Leap) bool { return slices.Contains(images.Leaps(), l) }), nil
	}
	piece, err := engine.NewPiece(append(slices.Clone(leaps), leap)...)
	if err != nil {
		return leaps, err
	}
	return piece.Leaps(), nil
}
