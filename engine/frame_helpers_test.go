package engine_test

import (
	"context"
	"math"
	"math/big"
	"slices"

	"pgregory.net/rapid"

	"knightwalk/engine"
	"knightwalk/engine/internal/stencil"
)

// A failer is a *testing.T or a *rapid.T.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// The pieces cover both layouts and every way in which a sum of leaps is split:
// 1, 4, 5, 8, 9, 12, 13, 24, 61 and 64 leaps.
var framePieces = []string{
	"knight", "knight", "knight", "king", "wazir", "ferz", "camel", "zebra", "giraffe", "antelope", "rest", "0,2",
	"wazir+rest", "knight+rest", "knight+wazir", "king+0,2+rest", "knight+zebra+giraffe", "1,16",
	"king+knight+camel+zebra+giraffe+antelope+2,4+0,2+rest", "king+knight+camel+zebra+giraffe+antelope+2,4+5,16",
}

// drawProblem draws a problem with any rules, on a board of the given size.
func drawProblem(t *rapid.T, rows, columns, moves *rapid.Generator[int]) engine.Problem {
	p := engine.Problem{
		Rows: rows.Draw(t, "rows"), Columns: columns.Draw(t, "columns"), Moves: moves.Draw(t, "moves"),
		Piece: exactPiece(rapid.SampledFrom(framePieces).Draw(t, "piece")),
		Edge:  engine.Edge(rapid.IntRange(0, 3).Draw(t, "edge")),
	}
	square := rapid.Custom(func(t *rapid.T) engine.Square {
		return exactSquare(rapid.IntRange(0, p.Rows-1).Draw(t, "row"), rapid.IntRange(0, p.Columns-1).Draw(t, "column"))
	})
	p.Start = square.Draw(t, "start")
	for range rapid.IntRange(0, 5).Draw(t, "areas") {
		q, from := p, square.Draw(t, "from")
		area := engine.Area{From: from, To: from}
		switch rapid.IntRange(0, 5).Draw(t, "shape") {
		case 0:
			area.To = square.Draw(t, "to")
		case 1:
			area = engine.Area{From: p.Start, To: p.Start}
		}
		if rapid.Bool().Draw(t, "hole") {
			q.Holes = append(slices.Clone(p.Holes), area)
		} else {
			q.Targets = append(slices.Clone(p.Targets), area)
		}
		if q.Check() == nil {
			p = q
		}
	}
	return p
}

func drawSmallProblem(t *rapid.T, moves int) engine.Problem {
	return drawProblem(t, rapid.IntRange(1, 9), rapid.IntRange(1, 9), rapid.IntRange(0, moves))
}

// drawLargeProblem draws a board of several bands, with a width near a multiple
// of a vector's.
func drawLargeProblem(t *rapid.T, moves int) engine.Problem {
	near := rapid.SampledFrom([]int{8, 16, 32, 64, 128, 256}).Draw(t, "near")
	return drawProblem(t, rapid.IntRange(300/near+2, 1000/near+5), rapid.IntRange(near-5, near+2), rapid.IntRange(1, moves))
}

func drawTuning(t *rapid.T) stencil.Tuning {
	kernels := stencil.Kernels()
	return stencil.Tuning{
		Kernel:  kernels[rapid.IntRange(0, len(kernels)-1).Draw(t, "kernel")],
		Workers: rapid.IntRange(1, 5).Draw(t, "workers"),
		Depth:   rapid.IntRange(1, 6).Draw(t, "depth"),
		Band:    rapid.SampledFrom([]int{1, 1, 100, 0}).Draw(t, "band"),
	}
}

func tunedFrame(p engine.Problem, backward bool, tuning stencil.Tuning) engine.Frame {
	return exactMust(exactMust(engine.FirstFrame(p, backward, tuning)).Advance(context.Background(), p.Moves))
}

func lastFrame(p engine.Problem) engine.Frame { return tunedFrame(p, false, stencil.Tuning{}) }

// errorBound is the relative error that the engine promises to stay below.
func errorBound(moves int) float64 { return float64(moves+10) * 1e-15 }

func rounded(f engine.Fraction) engine.Chance {
	x := new(big.Float).SetPrec(53).Quo(new(big.Float).SetInt(f.Count), new(big.Float).SetInt(f.Total))
	exponent := x.MantExp(x)
	fraction, _ := x.Float64()
	return engine.NewChance(fraction, exponent)
}

func isNear(got, want engine.Chance, tolerance float64) bool {
	if got.IsZero() || want.IsZero() {
		return got == want
	}
	a, e := got.Frexp()
	b, f := want.Frexp()
	return !got.IsBound() && math.Abs(math.Ldexp(a/b, e-f)-1) < tolerance && got.Float64() <= 1
}

func wantNear(t failer, what any, got, want engine.Chance, tolerance float64) {
	if !isNear(got, want, tolerance) {
		t.Helper()
		t.Fatalf("%v is %v, want %v within %g", what, got, want, tolerance)
	}
}

func wantTotalsNear(t failer, got, want engine.Totals, tolerance float64) {
	t.Helper()
	wantNear(t, "on board", got.OnBoard, want.OnBoard, tolerance)
	wantNear(t, "fallen", got.Fallen, want.Fallen, tolerance)
	wantNear(t, "arrived", got.Arrived, want.Arrived, tolerance)
	wantNear(t, "the answer", got.Answer, want.Answer, tolerance)
}

type ending struct {
	where  engine.Square
	chance engine.Chance
}

func endingsOf(f engine.Frame) []ending {
	var all []ending
	for s, c := range f.Ended() {
		all = append(all, ending{s, c})
	}
	return all
}

// wantSameFrame compares two frames bit for bit.
func wantSameFrame(t failer, got, want engine.Frame) {
	t.Helper()
	if got.Move() != want.Move() || got.Totals() != want.Totals() || got.Exponent() != want.Exponent() || got.Peak() != want.Peak() {
		t.Fatalf("move %d has %v, want move %d with %v", got.Move(), got.Totals(), want.Move(), want.Totals())
	}
	for _, s := range exactSquares(want.Board().Problem(), 0) {
		if got.At(s) != want.At(s) {
			t.Fatalf("%v is %v, want %v", s, got.At(s), want.At(s))
		}
	}
	if a, b := endingsOf(got), endingsOf(want); !slices.Equal(a, b) {
		t.Fatalf("ended %v, want %v", a, b)
	}
}
