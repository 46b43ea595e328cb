package engine

import (
	"iter"
	"slices"
	"sync"
)

// A Kind says what lies at a square.
type Kind uint8

// The kinds of square.
const (
	Open Kind = iota
	Hole
	Target
	Outside // off the board
	Trap
)

// A Board is a checked problem laid out square by square. It is read-only and
// safe for concurrent use.
type Board struct {
	given, problem Problem
	leaps          []Leap  // apart from slides
	weights        []int64 // of each leap
	directions     []Leap  // of the slides

	// These run row by row.
	kinds   []Kind         // nil when every square is open
	walls   []uint8        // wallBelow and wallRight; nil when there is no wall
	entries func() []int16 // the first entry of the targets that holds each square
}

// The sides of a square on which its walls are kept.
const (
	wallBelow = 1 << iota
	wallRight
)

// NewBoard checks p and lays it out. For an endless board it lays out
// [Problem.Finite].
func NewBoard(p Problem) (*Board, error) {
	if err := p.Check(); err != nil {
		return nil, err
	}
	p.Holes, p.Targets, p.Traps, p.Walls = slices.Clone(p.Holes), slices.Clone(p.Targets), slices.Clone(p.Traps), slices.Clone(p.Walls)
	b := &Board{given: p, problem: p.Finite(), directions: p.Piece.slides.directions()}
	p = b.problem
	for _, l := range p.Piece.WeightedLeaps() {
		b.leaps, b.weights = append(b.leaps, l.Leap), append(b.weights, l.Weight)
	}
	for _, m := range p.marks() {
		if len(m.areas) > 0 && b.kinds == nil {
			b.kinds = make([]Kind, p.Rows*p.Columns)
		}
		for s := range p.squaresIn(m.areas, true) {
			b.kinds[b.index(s)] = m.kind
		}
	}
	if len(p.Walls) > 0 {
		b.walls = make([]uint8, p.Rows*p.Columns)
	}
	for _, w := range p.Walls {
		s, side := w.place()
		b.walls[b.index(s)] |= side
	}
	b.entries = sync.OnceValue(b.targetEntries)
	return b, nil
}

// place returns the square and the side at which a wall is kept.
func (w Wall) place() (Square, uint8) {
	if w = w.Ordered(); w.A.Row == w.B.Row {
		return w.A, wallRight
	}
	return w.A, wallBelow
}

// index numbers the board's squares row by row.
func (b *Board) index(s Square) int { return s.Row*b.problem.Columns + s.Column }

func (b *Board) square(index int) Square {
	return Square{index / b.problem.Columns, index % b.problem.Columns}
}

// squaresIn yields, row by row, the squares of the board that lie in one of the
// areas or, if inside is false, in none. It takes running sums over the areas'
// corners, so many large rectangles cost no more than one pass over the board.
func (p Problem) squaresIn(areas []Area, inside bool) iter.Seq[Square] {
	return func(yield func(Square) bool) {
		if inside && len(areas) == 0 {
			return
		}
		width := p.Columns + 1
		cover := make([]int32, (p.Rows+1)*width)
		for _, a := range p.finiteBox().cut(areas) {
			top, bottom := a.From.Row*width, (a.To.Row+1)*width
			cover[top+a.From.Column]++
			cover[top+a.To.Column+1]--
			cover[bottom+a.From.Column]--
			cover[bottom+a.To.Column+1]++
		}
		above := make([]int32, width)
		for r := range p.Rows {
			var run int32
			for c := range p.Columns {
				run += cover[r*width+c]
				if above[c] += run; above[c] > 0 == inside && !yield(Square{r, c}) {
					return
				}
			}
		}
	}
}

// targetEntries gives each square of a target to the first entry that holds it.
// In each row it skips what is given already, so overlaps cost nothing.
func (b *Board) targetEntries() []int16 {
	p := &b.problem
	entries, skip := make([]int16, p.Rows*p.Columns), make([]int, p.Columns+1)
	for row := range p.Rows {
		clear(skip)
		for entry, a := range p.Targets {
			if a = a.Ordered(); row < a.From.Row || row > a.To.Row {
				continue
			}
			for c := a.From.Column; c <= a.To.Column; {
				next := max(skip[c], c+1)
				if skip[c] == 0 {
					entries[b.index(Square{row, c})] = int16(entry)
				}
				skip[c], c = max(next, a.To.Column+1), next
			}
		}
	}
	return entries
}

// Problem returns the problem that was laid out, which is never endless. Its
// slices are shared, and must not be changed.
func (b *Board) Problem() Problem { return b.problem }

// Given returns the problem as it was given to [NewBoard], which may be endless.
// Its slices are shared, and must not be changed.
func (b *Board) Given() Problem { return b.given }

// Kind returns what lies at s.
func (b *Board) Kind(s Square) Kind {
	switch {
	case uint(s.Row) >= uint(b.problem.Rows) || uint(s.Column) >= uint(b.problem.Columns):
		return Outside
	case b.kinds == nil:
		return Open
	}
	return b.kinds[s.Row*b.problem.Columns+s.Column]
}

// TargetAt returns the index of the first of the problem's targets that holds s,
// or -1 if none does.
func (b *Board) TargetAt(s Square) int {
	switch {
	case b.Kind(s) != Target:
		return -1
	case len(b.problem.Targets) == 1:
		return 0
	}
	return int(b.entries()[b.index(s)])
}

// HasWall reports whether a wall stands between two squares.
func (b *Board) HasWall(s, t Square) bool {
	rows, columns := t.Row-s.Row, t.Column-s.Column
	if b.walls == nil || b.Kind(s) == Outside || b.Kind(t) == Outside || rows*rows+columns*columns != 1 {
		return false
	}
	at, side := Wall{s, t}.place()
	return b.walls[b.index(at)]&side != 0
}

// Starts returns the equally likely squares on which the walk may start, row by
// row: just one, unless the problem starts on any square.
func (b *Board) Starts() []Square {
	p := &b.problem
	if !p.AnyStart {
		return []Square{p.Start}
	}
	return slices.Collect(p.squaresIn(slices.Concat(p.Holes, p.Traps), false))
}
