package engine

import (
	"math"

	"knightwalk/engine/internal/stencil"
)

// Totals says where all the probability is after a move. The three parts add
// up to 1.
type Totals struct {
	OnBoard, Fallen, Arrived Chance
	// Answer is Arrived when the problem has targets, and otherwise OnBoard.
	Answer Chance
}

// A ledger sums what has ended so far, move by move.
type ledger struct{ fallen, arrived Chance }

func (l *ledger) enter(t *stencil.Tally) {
	if t.Fallen > 0 {
		l.fallen = l.fallen.plus(chanceOf(&t.Scale, t.Fallen))
	}
	if t.Arrived > 0 {
		l.arrived = l.arrived.plus(chanceOf(&t.Scale, t.Arrived))
	}
}

// totalsOf returns the totals after a move that the ledger has entered.
func (f *Frame) totalsOf(t *stencil.Tally) Totals {
	p := &f.board.problem
	if f.backward {
		return Totals{Answer: f.chanceOn(p.Start, t.Move, &t.Scale, t.Start)}
	}
	const squareBits = 22 // no board has 2^22 squares
	onBoard := trust(chanceOf(&t.Scale, t.OnBoard), t.Doubt+squareBits, func() bool { return true })
	fallen := trust(f.ledger.fallen.clamped(), t.Lost, func() bool { return f.plan.CanFall(t.Move) })
	arrived := trust(f.ledger.arrived.clamped(), t.Lost, func() bool { return f.plan.CanArrive(t.Move) })
	switch {
	case onBoard.IsZero() && arrived.IsZero():
		fallen = NewChance(1, 0)
	case onBoard.IsZero() && fallen.IsZero():
		arrived = NewChance(1, 0)
	case isNearOne(onBoard):
		onBoard = NewChance(1-(fallen.Float64()+arrived.Float64()), 0)
	}
	if len(p.Targets) > 0 {
		return Totals{onBoard, fallen, arrived, arrived}
	}
	return Totals{onBoard, fallen, arrived, onBoard}
}

// isNearOne reports whether what has ended knows more digits of the chance on the
// board than its own sum does.
func isNearOne(onBoard Chance) bool { return onBoard.exponent >= 0 && onBoard.Float64() > 0.75 }

func chanceOf(scale *stencil.Scale, count float64) Chance {
	return NewChance(scale.Chance(count)).clamped()
}

// trustBits is how far a value must lie above what it may be missing, for that
// to be less than a rounding error.
const trustBits = 56

// trust returns c if it is unspoiled by missing up to 2^doubt, and otherwise a
// bound on it. A 0 stays 0 if what it is the chance of is not possible.
func trust(c Chance, doubt float64, possible func() bool) Chance {
	if math.IsInf(doubt, -1) {
		return c
	}
	if c.IsZero() && !possible() || !c.IsZero() && c.log2() >= doubt+trustBits {
		return c
	}
	// Twice the doubt and twice c cover the rounding of both.
	bound := c.plus(NewChance(1, int(math.Ceil(doubt))))
	bound.exponent++
	bound = bound.clamped()
	bound.bound = true
	return bound
}
