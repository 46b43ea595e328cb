package heatmap

import (
	"testing"

	"knightwalk/engine"
	"knightwalk/gui/internal/picture/picturetest"
	"knightwalk/gui/internal/result"
)

// Of the corner's eight leaps two land, and one of those is on the target.
func TestACaptionLeavesOutTheTotalThatStandsElsewhere(t *testing.T) {
	plain := engine.Classic(3, 1, 0, 0)
	targeted := plain
	targeted.Targets = []engine.Area{picturetest.Only(1, 2)}
	for want, totals := range map[string]Totals{
		"After move 1: 0.25 on the board":            {Problem: plain},
		"After move 1, the last":                     {Problem: plain, OmitOnBoard: true, OmitAnswer: true},
		"After move 1, the last: 0.125 on the board": {Problem: targeted, OmitAnswer: true},
		"After move 1, the last: 0.125 arrived":      {Problem: targeted, OmitOnBoard: true},
		"With 1 move left":                           {Problem: plain, OmitAnswer: true, Direction: result.Backward},
	} {
		totals.Move, totals.Totals = 1, picturetest.FrameAt(t, totals.Problem, 1).Totals()
		if got := totals.written(); got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}
