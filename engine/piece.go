package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Leap is a step of so many rows down and columns to the right.
type Leap struct{ Rows, Columns int }

// A Piece is a set of leaps that holds every mirror image of each. The zero
// Piece is the knight. Pieces with the same leaps are equal under ==.
type Piece struct {
	// shapes holds two bytes, short side then long, for each family of mirror
	// images, in order. It is empty for the knight.
	shapes string
}

var knightShape = []Leap{{1, 2}}

// namedPieces is in the order in which String tries the names.
var namedPieces = []struct {
	name   string
	shapes []Leap
}{
	{"knight", knightShape},
	{"king", []Leap{{0, 1}, {1, 1}}},
	{"wazir", []Leap{{0, 1}}},
	{"ferz", []Leap{{1, 1}}},
	{"camel", []Leap{{1, 3}}},
	{"zebra", []Leap{{2, 3}}},
	{"giraffe", []Leap{{1, 4}}},
	{"antelope", []Leap{{3, 4}}},
	{"rest", []Leap{{0, 0}}},
}

// PieceNames lists the names that [ParsePiece] knows.
func PieceNames() []string {
	names := make([]string, len(namedPieces))
	for i, named := range namedPieces {
		names[i] = named.name
	}
	return names
}

// NewPiece returns the piece with the given leaps and their mirror images.
func NewPiece(leaps ...Leap) (Piece, error) {
	if len(leaps) == 0 {
		return Piece{}, refuse(FieldPiece, "a piece needs at least one leap")
	}
	shapes := make([]Leap, len(leaps))
	for i, l := range leaps {
		if min(l.Rows, l.Columns) < -MaxReach || max(l.Rows, l.Columns) > MaxReach {
			return Piece{}, refuse(FieldPiece, "a leap is limited to %d squares along an axis, not %d,%d", MaxReach, l.Rows, l.Columns)
		}
		a, b := max(l.Rows, -l.Rows), max(l.Columns, -l.Columns)
		shapes[i] = Leap{min(a, b), max(a, b)}
	}
	shapes = sortedSet(shapes)
	if slices.Equal(shapes, knightShape) {
		return Piece{}, nil
	}
	var packed []byte
	for _, s := range shapes {
		packed = append(packed, byte(s.Rows), byte(s.Columns))
	}
	piece := Piece{string(packed)}
	if n := len(piece.Leaps()); n > MaxLeaps {
		return Piece{}, refuse(FieldPiece, "a piece is limited to %d leaps, counting mirror images, not %d", MaxLeaps, n)
	}
	return piece, nil
}

// ParsePiece reads a name, a leap "A,B", or several of either joined by "+".
func ParsePiece(text string) (Piece, error) {
	var leaps []Leap
	for part := range strings.SplitSeq(strings.ToLower(text), "+") {
		part = strings.TrimSpace(part)
		if i := slices.Index(PieceNames(), part); i >= 0 {
			leaps = append(leaps, namedPieces[i].shapes...)
			continue
		}
		first, second, _ := strings.Cut(part, ",")
		a, errA := strconv.Atoi(strings.TrimSpace(first))
		b, errB := strconv.Atoi(strings.TrimSpace(second))
		if errA != nil || errB != nil {
			return Piece{}, refuse(FieldPiece, "unknown piece %.40q; use %s or a leap such as 1,4, and join several with +",
				part, strings.Join(PieceNames(), ", "))
		}
		leaps = append(leaps, Leap{a, b})
	}
	return NewPiece(leaps...)
}

// Leaps returns the piece's distinct leaps, ordered by row and then column.
func (p Piece) Leaps() []Leap {
	var leaps []Leap
	for _, s := range p.unpack() {
		for _, a := range []int{s.Rows, -s.Rows} {
			for _, b := range []int{s.Columns, -s.Columns} {
				leaps = append(leaps, Leap{a, b}, Leap{b, a})
			}
		}
	}
	return sortedSet(leaps)
}

// Reach returns the most squares that a leap covers along an axis.
func (p Piece) Reach() int {
	reach := 0
	for _, s := range p.unpack() {
		reach = max(reach, s.Columns)
	}
	return reach
}

// String gives text that [ParsePiece] reads back, with names where they fit.
func (p Piece) String() string {
	left := slices.Clone(p.unpack())
	var parts []string
	for _, named := range namedPieces {
		without := slices.DeleteFunc(slices.Clone(left), func(s Leap) bool { return slices.Contains(named.shapes, s) })
		if len(left)-len(without) == len(named.shapes) {
			parts, left = append(parts, named.name), without
		}
	}
	for _, s := range left {
		parts = append(parts, fmt.Sprintf("%d,%d", s.Rows, s.Columns))
	}
	return strings.Join(parts, "+")
}

func (p Piece) unpack() []Leap {
	if p.shapes == "" {
		return knightShape
	}
	shapes := make([]Leap, len(p.shapes)/2)
	for i := range shapes {
		shapes[i] = Leap{int(p.shapes[2*i]), int(p.shapes[2*i+1])}
	}
	return shapes
}

func sortedSet(leaps []Leap) []Leap {
	slices.SortFunc(leaps, func(a, b Leap) int {
		return cmp.Or(cmp.Compare(a.Rows, b.Rows), cmp.Compare(a.Columns, b.Columns))
	})
	return slices.Compact(leaps)
}
