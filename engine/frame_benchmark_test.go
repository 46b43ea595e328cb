package engine_test

import (
	"fmt"
	"testing"

	"knightwalk/engine"
)

func BenchmarkLastFrame(b *testing.B) {
	for _, p := range []engine.Problem{
		engine.Classic(8, 10, 0, 0), engine.Classic(8, 100_000, 0, 0), engine.Classic(25, 100, 12, 12),
		engine.Classic(200, 5000, 100, 100), engine.Classic(1000, 1000, 499, 333), engine.Classic(2000, 1000, 700, 900),
	} {
		b.Run(fmt.Sprintf("n=%d,k=%d", p.Rows, p.Moves), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				exactMust(exactMust(engine.Start(p)).Advance(b.Context(), p.Moves))
			}
		})
	}
}

// BenchmarkPlayOneMove does what a window does for each picture that it shows.
func BenchmarkPlayOneMove(b *testing.B) {
	for _, n := range []int{25, 1000} {
		b.Run(fmt.Sprintf("n=%d", n), func(b *testing.B) {
			checkpoint := exactMust(exactMust(engine.Start(engine.Classic(n, n, n/2, n/2))).Advance(b.Context(), n/2))
			var row []float64
			for b.Loop() {
				f := exactMust(checkpoint.Advance(b.Context(), 1))
				for r := range n {
					row = f.Row(r, row)
				}
				f.Peak()
				endingsOf(f)
			}
		})
	}
}
