package engine

import (
	"cmp"
	"math/big"
	"math/bits"
	"slices"
)

// An Outcome says what becomes of one step.
type Outcome uint8

// The outcomes of a step.
const (
	Lands   Outcome = iota // on an open square, and the walk goes on
	Falls                  // off the board, into a hole or trap, or at a wall
	Arrives                // on a target
	Stays                  // stands still, which is not a landing
)

// A Step is one of the things that a move from a square may do.
type Step struct {
	Leap Leap
	// To is where the piece ends up: off the board for a fall over the edge, and
	// the square that it stood on for a fall at a wall.
	To      Square
	Outcome Outcome
}

// A WeightedStep is a step whose chance is exactly Weight / Total. Total is the
// sum of the weights of all the steps from the same square.
type WeightedStep struct {
	Step
	Weight, Total int64
}

// Chance returns the chance of the step.
func (s WeightedStep) Chance() float64 { return float64(s.Weight) / float64(s.Total) }

// Rat returns the chance of the step, in lowest terms.
func (s WeightedStep) Rat() *big.Rat { return big.NewRat(s.Weight, s.Total) }

// AppendSteps appends to dst the steps of [Board.AppendWeightedSteps] without
// their weights. They are equally likely if [Piece.IsEquallyLikely].
func (b *Board) AppendSteps(dst []Step, from Square) []Step {
	b.eachStep(from, func(step Step, _ int64) { dst = append(dst, step) })
	return dst
}

// AppendWeightedSteps appends to dst the steps of one move from a square: at
// least one, unless the square is a hole or off the board. Several may end on
// the same square. This is the one statement of the rules, from which the
// general move is built and which every solver is tested against.
func (b *Board) AppendWeightedSteps(dst []WeightedStep, from Square) []WeightedStep {
	before, total := len(dst), int64(0)
	b.eachStep(from, func(step Step, weight int64) {
		dst, total = append(dst, WeightedStep{Step: step, Weight: weight}), total+weight
	})
	for i := before; i < len(dst); i++ {
		dst[i].Total = total
	}
	return dst
}

func (b *Board) eachStep(from Square, visit func(step Step, weight int64)) {
	if kind := b.Kind(from); kind == Hole || kind == Outside {
		return
	}
	stuck := true
	for i, leap := range b.leaps {
		if step, allowed := b.leap(from, leap); allowed {
			visit(step, b.weights[i])
			stuck = false
		}
	}
	for _, direction := range b.directions {
		for at := from; b.canSlide(at, direction); stuck = false {
			at = at.after(direction)
			visit(Step{Leap{at.Row - from.Row, at.Column - from.Column}, at, landingOn[b.Kind(at)]}, 1)
		}
	}
	if stuck {
		visit(Step{To: from, Outcome: Stays}, 1)
	}
}

var landingOn = [...]Outcome{Open: Lands, Target: Arrives, Trap: Falls}

func (s Square) after(l Leap) Square { return Square{s.Row + l.Rows, s.Column + l.Columns} }

// leap returns the step that a leap makes, and whether it may be chosen. It may
// not if the rule is Legal and it is blocked, or if a slide stands in for it.
func (b *Board) leap(from Square, leap Leap) (step Step, allowed bool) {
	edge := b.problem.Edge
	if b.walls != nil && b.HasWall(from, from.after(leap)) {
		if edge == Stay {
			return Step{leap, from, Stays}, true
		}
		return Step{leap, from, Falls}, edge != Legal
	}
	to, outcome := b.land(from, leap)
	return Step{leap, to, outcome}, edge != Legal || (outcome != Falls || b.Kind(to) == Trap) && !b.slidesAlong(from, leap)
}

// land returns where a leap from a square ends up, walls apart, and what becomes
// of it.
func (b *Board) land(from Square, leap Leap) (Square, Outcome) {
	p, to := &b.problem, from.after(leap)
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
	case kind != Trap && p.Edge == Stay:
		return from, Stays
	}
	return to, Falls
}

// canSlide reports whether a slide that has reached a square can go one further.
func (b *Board) canSlide(at Square, direction Leap) bool {
	next := at.after(direction)
	kind := b.Kind(next)
	return kind != Hole && kind != Outside && (b.walls == nil || !b.HasWall(at, next))
}

// slidesAlong reports whether a slide from a square reaches the end of a leap.
func (b *Board) slidesAlong(from Square, leap Leap) bool {
	if b.directions == nil {
		return false
	}
	direction, length := Leap{cmp.Compare(leap.Rows, 0), cmp.Compare(leap.Columns, 0)}, leap.length()
	if leap != (Leap{length * direction.Rows, length * direction.Columns}) || !slices.Contains(b.directions, direction) {
		return false
	}
	for ; length > 0 && b.canSlide(from, direction); length-- {
		from = from.after(direction)
	}
	return length == 0
}

// choices returns how many leaps from a square may be chosen, in a problem that
// is not general.
func (b *Board) choices(from Square) int {
	if b.problem.Edge != Legal {
		return len(b.leaps)
	}
	return bits.OnesCount64(b.legalLeaps(from))
}

// legalLeaps returns a bit for each leap, set if it lands on the board and not
// on a hole, in a problem that is not general.
func (b *Board) legalLeaps(from Square) (legal uint64) {
	for i, leap := range b.leaps {
		if kind := b.Kind(from.after(leap)); kind == Open || kind == Target {
			legal |= 1 << uint(i)
		}
	}
	return legal
}
