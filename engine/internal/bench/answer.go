package main

import (
	"context"

	"knightwalk/engine"
)

// answerRows race the C for the answer alone, which need not take every move.
func answerRows() []row {
	race := func(p engine.Problem, repeats int, overC float64) row {
		return row{
			ours:      answer("answer "+numbers(p), p),
			inProcess: p.Rows < 1000,
			repeats:   repeats,
			rivals:    []rival{{stencilC.on(p), overC, true}},
		}
	}
	long := engine.Classic(1000, 10_000, 499, 333)
	king := long
	king.Piece, _ = engine.ParsePiece("king") // a known name
	return []row{
		race(engine.Classic(25, 100, 12, 12), 40, 2),
		race(engine.Classic(200, 5000, 100, 100), 3, 10),
		race(engine.Classic(1000, 1000, 3, 3), 1, 0),
		race(engine.Classic(1000, 1000, 499, 333), 1, 10),
		race(engine.Classic(2000, 1000, 700, 900), 1, 10),
		race(long, 1, 30),
		{ours: answer("answer king "+numbers(king), king), rivals: []rival{{stencilC.on(long), 10, false}}},
	}
}

func answer(name string, p engine.Problem) program {
	return program{name: name, work: func(ctx context.Context) (float64, error) {
		chance, err := engine.Answer(ctx, p)
		return chance.Float64(), err
	}}
}
