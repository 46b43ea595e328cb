package methods

import (
	"testing"

	"knightwalk/engine"
)

func TestTheWatchedWalkFollowsGeneralRules(t *testing.T) {
	left, err := engine.ParsePiece("left")
	if err != nil {
		t.Fatal(err)
	}
	endless, err := NewSimulation(t.Context(), engine.Problem{Endless: true, Moves: 3, Piece: left}, 1)
	if w := endless.Watched; err != nil || w.After(0) != "starts on (0,0)" || w.After(3) != "is on (0,-3) after move 3" {
		t.Errorf("on an endless board it %s and %s; %v", w.After(0), w.After(3), err)
	}
	// The longest walk to the left starts furthest to the right.
	anywhere, err := NewSimulation(t.Context(), engine.Problem{Rows: 1, Columns: 4, Moves: 9, Piece: left, AnyStart: true}, 1)
	if w := anywhere.Watched; err != nil || w.After(0) != "starts on (0,3)" || w.After(9) != "fell on move 4" {
		t.Errorf("from any start it %s and %s; %v", w.After(0), w.After(9), err)
	}
}
