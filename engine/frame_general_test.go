package engine

import "testing"

// A window asks for move 0 on the goroutine that draws it.
func TestMoveZeroBuildsNoMatrix(t *testing.T) {
	p := Classic(250, 10, 100, 100)
	p.Piece, _ = ParsePiece("rook")
	p.Edge = Legal
	for _, first := range []func(Problem) (Frame, error){Start, EachStart} {
		f, err := first(p)
		if err != nil {
			t.Fatal(err)
		}
		if f.chances.(*generalChances).matrix != nil || f.At(p.Start).Float64() != 1 {
			t.Errorf("the matrix was built, or the start holds %v", f.At(p.Start))
		}
	}
}
