package engine

import "fmt"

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

// squares returns how many an ordered area has.
func (a Area) squares() int { return a.rows() * a.columns() }

// inward counts s from the top left of an ordered area.
func (a Area) inward(s Square) Square { return Square{s.Row - a.From.Row, s.Column - a.From.Column} }

// index numbers the squares of an ordered area row by row. It is -1 outside.
func (a Area) index(s Square) int {
	if s = a.inward(s); uint(s.Row) >= uint(a.rows()) || uint(s.Column) >= uint(a.columns()) {
		return -1
	}
	return s.Row*a.columns() + s.Column
}

// overlap returns what two ordered areas share, and whether that is anything.
func (a Area) overlap(b Area) (Area, bool) {
	shared := Area{
		From: Square{max(a.From.Row, b.From.Row), max(a.From.Column, b.From.Column)},
		To:   Square{min(a.To.Row, b.To.Row), min(a.To.Column, b.To.Column)},
	}
	return shared, shared.From.Row <= shared.To.Row && shared.From.Column <= shared.To.Column
}

// cut returns what lies within an ordered area of each of the others, counted
// from its top left.
func (a Area) cut(areas []Area) []Area {
	var parts []Area
	for _, other := range areas {
		if part, ok := a.overlap(other.Ordered()); ok {
			parts = append(parts, Area{a.inward(part.From), a.inward(part.To)})
		}
	}
	return parts
}

// A Wall stands between two squares that share a side. It blocks the one-square
// step between them, both ways, and a slide. Longer and diagonal leaps pass.
type Wall struct{ A, B Square }

// Ordered returns the same wall with A above it or on its left.
func (w Wall) Ordered() Wall {
	corners := Area{w.A, w.B}.Ordered()
	return Wall{corners.From, corners.To}
}
