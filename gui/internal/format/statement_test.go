package format

import (
	"strings"
	"testing"

	"knightwalk/engine"
)

func TestStatementGivesThePieceAndTheRules(t *testing.T) {
	one := func(row, column int) []engine.Area {
		s := engine.Square{Row: row, Column: column}
		return []engine.Area{{From: s, To: s}}
	}
	for _, c := range []struct {
		piece  string
		change func(*engine.Problem)
		want   []string
	}{
		{"knight", func(*engine.Problem) {}, []string{
			"A knight starts on row 6, column 4 of an 8×8 board, and makes 3 moves.", "8 equally likely leaps: 2 squares one way and 1 across.",
			"A move off the board ends the walk", "still on the board after 3 moves?",
		}},
		{"king", func(p *engine.Problem) { p.Edge, p.Targets = engine.Legal, one(0, 7) }, []string{
			"1 square along a row or column, or 1 square diagonally", "never chosen", "the target at (0,7)", "arrives within 3 moves?",
		}},
		{"1,5+rest", func(p *engine.Problem) { p.Edge, p.Rows, p.Holes = engine.Wrap, 9, one(1, 1) }, []string{
			"A piece starts", "a 9×8 board", "standing still", "Opposite edges are joined. A move into the hole at (1,1) ends",
		}},
		{"right:0.6+up2left1:0.4", func(p *engine.Problem) { p.AnyStart, p.Traps = true, one(0, 0) }, []string{
			"chosen at random", "1 square right, with chance 3/5; or 2 squares up and 1 left, with chance 2/5.", "the trap at (0,0)",
		}},
		{"knight+rest:8", func(p *engine.Problem) { p.Endless, p.Start.Row = true, -6 }, []string{
			"row -6, column 4 of an endless board", "standing still, with chance 1/2; or", "1/16 for each of 8 leaps. What",
		}},
		{"rook", func(p *engine.Problem) {
			p.Edge, p.Walls = engine.Legal, []engine.Wall{{B: engine.Square{Column: 1}}}
		}, []string{"A rook", "slides any distance along a row or column", "A move through a wall is never chosen"}},
	} {
		p := engine.Classic(8, 3, 6, 4)
		var err error
		if p.Piece, err = engine.ParsePiece(c.piece); err != nil {
			t.Fatal(err)
		}
		c.change(&p)
		for _, words := range c.want {
			if got := Statement(p) + " " + Asked(p); !strings.Contains(got, words) {
				t.Errorf("no %q in %q", words, got)
			}
		}
	}
}
