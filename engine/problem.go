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
}

// Classic returns the problem of LeetCode 688: a knight makes k moves on an
// n×n board from (row, column).
func Classic(n, k, row, column int) Problem {
	return Problem{Rows: n, Columns: n, Moves: k, Start: Square{row, column}}
}

// IsClassic reports whether p has a square board, the knight, the rule [Fall]
// and neither holes nor targets.
func (p Problem) IsClassic() bool {
	return p.Equal(Classic(p.Rows, p.Moves, p.Start.Row, p.Start.Column))
}

// Equal reports whether p and q are the same problem, entry for entry.
func (p Problem) Equal(q Problem) bool {
	return p.Rows == q.Rows && p.Columns == q.Columns && p.Moves == q.Moves && p.Start == q.Start &&
		p.Piece == q.Piece && p.Edge == q.Edge &&
		slices.Equal(p.Holes, q.Holes) && slices.Equal(p.Targets, q.Targets)
}

// Contains reports whether s lies within the board's edges.
func (p Problem) Contains(s Square) bool {
	return s.Row >= 0 && s.Row < p.Rows && s.Column >= 0 && s.Column < p.Columns
}
