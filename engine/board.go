package engine

import (
	"math/bits"
	"slices"
)

// A Kind says what lies at a square.
type Kind uint8

// The kinds of square.
const (
	Open Kind = iota
	Hole
	Target
	Outside // off the board
)

// An Outcome says what becomes of one step.
type Outcome uint8

// The outcomes of a step.
const (
	Lands   Outcome = iota // on an open square, and the walk goes on
	Falls                  // off the board or into a hole
	Arrives                // on a target
	Stays                  // stands still, which is not a landing
)

// A Step is one of the equally likely things that a move from a square does.
type Step struct {
	Leap    Leap
	To      Square // where the piece ends up; off the board for a fall over the edge
	Outcome Outcome
}

// A Board is a checked problem laid out square by square. It is read-only and
// safe for concurrent use.
type Board struct {
	problem Problem
	leaps   []Leap
	kinds   []Kind // row by row; nil when every square is open
}

// NewBoard checks p and lays it out.
func NewBoard(p Problem) (*Board, error) {
	if err := p.Check(); err != nil {
		return nil, err
	}
	p.Holes, p.Targets = slices.Clone(p.Holes), slices.Clone(p.Targets)
	b := &Board{problem: p, leaps: p.Piece.Leaps()}
	if len(p.Holes)+len(p.Targets) > 0 {
		b.kinds = make([]Kind, p.Rows*p.Columns)
		b.paint(p.Holes, Hole)
		b.paint(p.Targets, Target)
	}
	return b, nil
}

// paint marks the areas by running sums over their corners, so that many
// large, overlapping rectangles cost no more than one pass over the board.
func (b *Board) paint(areas []Area, kind Kind) {
	if len(areas) == 0 {
		return
	}
	width := b.problem.Columns + 1
	cover := make([]int16, (b.problem.Rows+1)*width)
	for _, a := range areas {
		a = a.Ordered()
		top, bottom := a.From.Row*width, (a.To.Row+1)*width
		cover[top+a.From.Column]++
		cover[top+a.To.Column+1]--
		cover[bottom+a.From.Column]--
		cover[bottom+a.To.Column+1]++
	}
	above := make([]int16, width)
	for r := range b.problem.Rows {
		var run int16
		for c := range b.problem.Columns {
			run += cover[r*width+c]
			if above[c] += run; above[c] > 0 {
				b.kinds[r*b.problem.Columns+c] = kind
			}
		}
	}
}

// Problem returns the problem that was laid out. Its holes and targets are
// shared, and must not be changed.
func (b *Board) Problem() Problem { return b.problem }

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

// AppendSteps appends to dst the equally likely steps of one move from a
// square: at least one, unless the square is a hole or off the board.
// This is the one statement of the rules, which every solver is tested against.
func (b *Board) AppendSteps(dst []Step, from Square) []Step {
	if kind := b.Kind(from); kind == Hole || kind == Outside {
		return dst
	}
	before := len(dst)
	for _, leap := range b.leaps {
		if to, outcome := b.land(from, leap); b.allows(outcome) {
			dst = append(dst, Step{leap, to, outcome})
		}
	}
	if len(dst) == before {
		dst = append(dst, Step{To: from, Outcome: Stays})
	}
	return dst
}

// land returns where a leap from a square ends up, and what becomes of it.
func (b *Board) land(from Square, leap Leap) (Square, Outcome) {
	p := &b.problem
	to := Square{from.Row + leap.Rows, from.Column + leap.Columns}
	kind := b.Kind(to)
	if kind == Outside && p.Edge == Wrap {
		to = Square{(to.Row%p.Rows + p.Rows) % p.Rows, (to.Column%p.Columns + p.Columns) % p.Columns}
		kind = b.Kind(to)
	}
	switch {
	case kind == Open:
		return to, Lands
	case kind == Target:
		return to, Arrives
	case p.Edge == Stay:
		return from, Stays
	}
	return to, Falls
}

// allows reports whether a leap with this outcome may be chosen.
func (b *Board) allows(outcome Outcome) bool { return outcome != Falls || b.problem.Edge != Legal }

// choices returns how many of the piece's leaps from a square may be chosen.
func (b *Board) choices(from Square) int {
	if b.problem.Edge != Legal {
		return len(b.leaps)
	}
	return bits.OnesCount64(b.legalLeaps(from))
}

// legalLeaps returns a bit for each leap, set if it lands on the board and not
// on a hole.
func (b *Board) legalLeaps(from Square) (legal uint64) {
	for i, leap := range b.leaps {
		if kind := b.Kind(Square{from.Row + leap.Rows, from.Column + leap.Columns}); kind == Open || kind == Target {
			legal |= 1 << uint(i)
		}
	}
	return legal
}
