package engine_test

import (
	"fmt"
	"testing"

	"knightwalk/engine"
)

// BenchmarkExactLimbs sets the exact walk in limbs beside the general move, which
// has a big.Int for each square.
func BenchmarkExactLimbs(b *testing.B) {
	for _, p := range []engine.Problem{engine.Classic(25, 100, 12, 12), engine.Classic(100, 500, 50, 50), engine.Classic(400, 100, 200, 200)} {
		name := fmt.Sprintf("n=%d,k=%d", p.Rows, p.Moves)
		b.Run(name+",limbs", func(b *testing.B) {
			for b.Loop() {
				exactMust(engine.SolveExact(b.Context(), p))
			}
		})
		b.Run(name+",big", func(b *testing.B) {
			for b.Loop() {
				exactMust(engine.FirstGeneralExact(exactMust(engine.NewBoard(p)), false).Advance(b.Context(), p.Moves))
			}
		})
	}
}

// BenchmarkSymmetricSolver sets it beside elimination, on the classic problem and
// on a piece with long leaps.
func BenchmarkSymmetricSolver(b *testing.B) {
	for _, p := range []engine.Problem{walkOf(200, 200, 0, 100, 100, "knight"), walkOf(50, 50, 0, 25, 25, "knight+5,16")} {
		name := fmt.Sprintf("n=%d,%v", p.Rows, p.Piece)
		b.Run(name+",symmetric", func(b *testing.B) {
			for b.Loop() {
				exactMust(engine.Analyze(b.Context(), p))
			}
		})
		b.Run(name+",elimination", func(b *testing.B) {
			for b.Loop() {
				exactMust(engine.AnalyzeByElimination(b.Context(), exactMust(engine.NewBoard(p))))
			}
		})
	}
}
