package engine_test

import (
	"math/rand/v2"
	"testing"

	"knightwalk/engine"
	"knightwalk/engine/internal/stencil"
)

// randomMaze returns a board so thick with holes and targets that it has squares
// with no legal leap, sealed rooms and starts that are walled in.
func randomMaze(random *rand.Rand) engine.Problem {
	shapes := [][3]int{{4, 4, 80}, {9, 9, 12}, {60, 12, 30}, {40, 40, 12}, {14, 300, 10}, {3, 3, 800}}
	shape := shapes[random.IntN(len(shapes))]
	p := engine.Problem{
		Rows: 1 + random.IntN(shape[0]), Columns: 1 + random.IntN(shape[1]), Moves: random.IntN(shape[2] + 1),
		Edge: engine.Edge(random.IntN(4)),
	}
	if random.IntN(3) > 0 {
		leaps, reach := make([]engine.Leap, 1+random.IntN(1+random.IntN(6))), 1+random.IntN(1+random.IntN(engine.MaxReach))
		for i := range leaps {
			leaps[i] = engine.Leap{Rows: random.IntN(reach + 1), Columns: random.IntN(reach + 1)}
		}
		p.Piece = exactMust(engine.NewPiece(leaps...))
	}
	p.Start = exactSquare(random.IntN(p.Rows), random.IntN(p.Columns))
	holes, targets := random.IntN(4)*random.IntN(30), random.IntN(2)*random.IntN(30) // in a hundred
	for _, s := range exactSquares(p, 0) {
		if random.IntN(100) < holes && s != p.Start {
			p.Holes = append(p.Holes, engine.Area{From: s, To: s})
		} else if random.IntN(100) < targets {
			p.Targets = append(p.Targets, engine.Area{From: s, To: s})
		}
	}
	return p
}

func FuzzMazesAgreeWithExactArithmetic(f *testing.F) {
	for seed := range uint64(30) {
		f.Add(seed)
	}
	kernels := stencil.Kernels()
	f.Fuzz(func(t *testing.T, seed uint64) {
		random := rand.New(rand.NewPCG(688, seed))
		p, backward := randomMaze(random), random.IntN(3) == 0
		t.Logf("%d×%d from %v, %v under %v, backward %v", p.Rows, p.Columns, p.Start, p.Piece, p.Edge, backward)
		frame := tunedFrame(p, backward, stencil.Tuning{
			Kernel: kernels[random.IntN(len(kernels))], Workers: 1 + random.IntN(5), Depth: 1 + random.IntN(5), Band: 1,
		})
		wantExact(t, frame)
		wantSameFrame(t, frame, tunedFrame(p, backward, stencil.Tuning{Workers: 1, Depth: 1, Band: 1}))
	})
}
