package result

import (
	"math"
	"testing"

	"knightwalk/engine"
)

// A knight has 2, 3, 4, 6 or 8 legal moves on 8×8, and beside a hole also 5 or 7.
func TestBitsPerMove(t *testing.T) {
	fall := engine.Classic(8, 30, 0, 0)
	legal := fall
	legal.Edge = engine.Legal
	holed, middle := legal, engine.Square{Row: 3, Column: 3}
	holed.Holes = []engine.Area{{From: middle, To: middle}}
	for denominator, p := range map[float64]engine.Problem{8: fall, 24: legal, 840: holed} {
		if got := BitsPerMove(p); got != math.Log2(denominator) {
			t.Errorf("%v: %v bits, want log₂ %v", p, got, denominator)
		}
	}
}
