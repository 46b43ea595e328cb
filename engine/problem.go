package engine

import (
	"fmt"
	"slices"
)

// A Square is a place on the board, counted from 0 at the top left.
type Square struct{ Row, Column int }

// String gives the square as "(row,column)".
func (s Square) String() string { return fmt.Sprintf("(%d,%d)", s.Row, s.Column) }

// An Area is the rectangle of squares between two opposite corners, both
// included. One square is the area with that square at both corners.
type Area struct{ From, To Square }

// Ordered returns the same rectangle with From at its top left.
func (a Area) Ordered() Area {
	return Area{
		From: Square{min(a.From.Row, a.To.Row), min(a.From.Column, a.To.Column)},
		To:   Square{max(a.From.Row, a.To.Row), max(a.From.Column, a.To.Column)},
	}
}

// Contains reports whether s lies in the area.
func (a Area) Contains(s Square) bool {
	a = a.Ordered()
	return a.From.Row <= s.Row && s.Row <= a.To.Row && a.From.Column <= s.Column && s.Column <= a.To.Column
}

// rows and columns measure an ordered area.
func (a Area) rows() int    { return a.To.Row - a.From.Row + 1 }
func (a Area) columns() int { return a.To.Column - a.From.Column + 1 }

// overlap returns what two ordered areas share, and whether that is anything.
func (a Area) overlap(b Area) (Area, bool) {
	shared := Area{
		From: Square{max(a.From.Row, b.From.Row), max(a.From.Column, b.From.Column)},
		To:   Square{min(a.To.Row, b.To.Row), min(a.To.Column, b.To.Column)},
	}
	return shared, shared.From.Row <= shared.To.Row && shared.From.Column <= shared.To.Column
}

// A Wall stands between two squares that share a side. It blocks the one-square
// step between them, both ways, and a slide. Longer and diagonal leaps pass.
type Wall struct{ A, B Square }

// Ordered returns the same wall with A above it or on its left.
func (w Wall) Ordered() Wall {
	corners := Area{w.A, w.B}.Ordered()
	return Wall{corners.From, corners.To}
}

// A Problem is a walk to ask about. It is plain data: the zero Piece and Edge
// are the knight and [Fall].
type Problem struct {
	Rows, Columns int
	Moves         int
	Start         Square
	Piece         Piece
	Edge          Edge
	Holes         []Area // a landing here is like one off the board
	Targets       []Area // a landing here ends the walk as arrived
	Traps         []Area // a landing here ends the walk as fallen, under every edge rule
	Walls         []Wall // a step across one is like a leap into a hole

	// Endless says that the board has no edges. Rows and Columns are then ignored,
	// and squares may be negative. See [Problem.Finite].
	Endless bool

	// AnyStart says that every square that is not a hole or trap is equally
	// likely to be the start. Start then has no effect, but must be on the board.
	AnyStart bool
}

// Classic returns the problem of LeetCode 688: a knight makes k moves on an
// n×n board from (row, column).
func Classic(n, k, row, column int) Problem {
	return Problem{Rows: n, Columns: n, Moves: k, Start: Square{row, column}}
}

// IsClassic reports whether p has a square board, the knight, the rule [Fall]
// and no other rule.
func (p Problem) IsClassic() bool {
	return p.Equal(Classic(p.Rows, p.Moves, p.Start.Row, p.Start.Column))
}

// Equal reports whether p and q are the same problem, entry for entry.
func (p Problem) Equal(q Problem) bool {
	return p.Rows == q.Rows && p.Columns == q.Columns && p.Moves == q.Moves && p.Start == q.Start &&
		p.Piece == q.Piece && p.Edge == q.Edge &&
		slices.Equal(p.Holes, q.Holes) && slices.Equal(p.Targets, q.Targets) &&
		slices.Equal(p.Traps, q.Traps) && slices.Equal(p.Walls, q.Walls) &&
		p.Endless == q.Endless && p.AnyStart == q.AnyStart
}

// IsGeneral reports whether p has a general piece, traps, walls, an endless
// board or a start on any square.
func (p Problem) IsGeneral() bool {
	return p.Piece.general || len(p.Traps) > 0 || len(p.Walls) > 0 || p.Endless || p.AnyStart
}

// StepsPerSquare returns the most steps that a move from one square can have.
func (p Problem) StepsPerSquare() int {
	steps := len(p.Piece.WeightedLeaps())
	if p.Piece.slides&Rook != 0 {
		steps += p.Rows + p.Columns - 2
	}
	if p.Piece.slides&Bishop != 0 {
		steps += 2 * (min(p.Rows, p.Columns) - 1)
	}
	return max(steps, 1)
}

// Contains reports whether s lies within the board's edges: on an endless
// board, within [MaxEndless] of (0,0).
func (p Problem) Contains(s Square) bool {
	if p.Endless {
		return min(s.Row, s.Column) >= -MaxEndless && max(s.Row, s.Column) <= MaxEndless
	}
	return s.Row >= 0 && s.Row < p.Rows && s.Column >= 0 && s.Column < p.Columns
}
