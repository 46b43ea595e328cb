package engine_test

import (
	"fmt"
	"testing"

	"knightwalk/engine"
)

func BenchmarkAnswer(b *testing.B) {
	for _, p := range []engine.Problem{
		engine.Classic(25, 100, 12, 12), engine.Classic(200, 5000, 100, 100),
		engine.Classic(1000, 1000, 499, 333), engine.Classic(1000, 10_000, 499, 333),
	} {
		b.Run(fmt.Sprintf("n=%d,k=%d", p.Rows, p.Moves), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				exactMust(engine.Answer(b.Context(), p))
			}
		})
	}
}
