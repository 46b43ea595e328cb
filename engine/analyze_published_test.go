package engine

import (
	"math"
	"math/big"
	"testing"
)

func longRunPiece(t testing.TB, name string) Piece {
	t.Helper()
	piece, err := ParsePiece(name)
	if err != nil {
		t.Fatal(err)
	}
	return piece
}

func longRunAt(row, column int) Area { return Area{Square{row, column}, Square{row, column}} }

func TestLongRunPublishedExpectedMoves(t *testing.T) {
	king := func(n int) Problem { return Problem{Rows: n, Columns: n, Piece: longRunPiece(t, "king")} }
	returnTo := func(row, column int) Problem {
		return Problem{Rows: 8, Columns: 8, Start: Square{row, column}, Edge: Legal, Targets: []Area{longRunAt(row, column)}}
	}
	for _, c := range []struct {
		source  string
		problem Problem
		want    *big.Rat
	}{
		{"OEIS A376736, knight, 3×3", Classic(3, 0, 0, 0), big.NewRat(4, 3)},
		{"OEIS A376736, knight, 4×4", Classic(4, 0, 0, 0), big.NewRat(62, 43)},
		{"OEIS A376736, knight, 8×8", Classic(8, 0, 0, 0), big.NewRat(101338, 51901)},
		{"OEIS A376609, king, 3×3", king(3), big.NewRat(72, 35)},
		{"OEIS A376609, king, 4×4", king(4), big.NewRat(46, 19)},
		{"textbook, 336 over the degree, return to a corner", returnTo(7, 0), big.NewRat(168, 1)},
		{"textbook, 336 over the degree, return to d4", returnTo(4, 3), big.NewRat(42, 1)},
	} {
		t.Run(c.source, func(t *testing.T) {
			exact, err := AnalyzeExact(t.Context(), c.problem)
			if err != nil || exact.ExpectedMoves.Cmp(c.want) != 0 {
				t.Errorf("exact: got %v, %v; want %v", exact.ExpectedMoves, err, c.want)
			}
			run, err := Analyze(t.Context(), c.problem)
			if err != nil {
				t.Fatal(err)
			}
			if want, _ := c.want.Float64(); run.ExpectedMoves != want {
				t.Errorf("got %v, want the nearest float, %v", run.ExpectedMoves, want)
			}
		})
	}
}

func TestLongRunPublishedDecay(t *testing.T) {
	run, err := Analyze(t.Context(), Classic(8, 0, 0, 0))
	if err != nil {
		t.Fatal(err)
	}
	if got, want := run.Decay.Float64(), 6.01066058303935/8; math.Abs(got-want) > 2e-15 {
		t.Errorf("got %v, want %v (OEIS A377018)", got, want)
	}
}
