package engine

import (
	"iter"
	"math"
	"slices"
	"sync"

	"knightwalk/engine/internal/stencil"
)

// A Frame is the grid of chances after some move. It is read-only and safe for
// concurrent use. Only [Start], [EachStart], [Run], [Frame.Advance] and
// [Frame.Trace] make one. The zero Frame has no squares, and cannot advance.
type Frame struct {
	board    *Board
	move     int
	backward bool

	plan   *stencil.Layout
	grid   *stencil.Grid
	ledger ledger
	totals Totals
	peak   func() Chance // computed once, when first asked for
}

// Start returns the frame of move 0, with all the chance on the start square.
func Start(p Problem) (Frame, error) { return firstFrame(p, false, stencil.Tuning{}) }

// EachStart returns the first frame of the backward pass. Advanced by m moves,
// it holds on every square the answer for a walk of m moves that starts there.
// Of its Totals only Answer is set, to the value on the problem's own start,
// and nothing ends in it.
func EachStart(p Problem) (Frame, error) { return firstFrame(p, true, stencil.Tuning{}) }

func firstFrame(p Problem, backward bool, tuning stencil.Tuning) (Frame, error) {
	b, err := NewBoard(p)
	if err != nil {
		return Frame{}, err
	}
	rules := stencil.Rules{
		Rows: p.Rows, Columns: p.Columns, Leaps: make([]stencil.Point, len(b.leaps)),
		Edge: stencil.Edge(p.Edge), Start: stencil.Point(p.Start), Backward: backward,
	}
	for i, leap := range b.leaps {
		rules.Leaps[i] = stencil.Point{Row: leap.Rows, Column: leap.Columns}
	}
	f := Frame{board: b, backward: backward, plan: stencil.NewLayout(rules, b.kinds, tuning)}
	g := f.plan.First()
	f.totals = f.totalsOf(&stencil.Tally{Scale: g.Scale, Sums: stencil.Sums{OnBoard: g.Sum}, Start: g.At(rules.Start)})
	f.hold(g)
	return f, nil
}

// hold makes g the frame's grid.
func (f *Frame) hold(g *stencil.Grid) {
	f.grid, f.move = g, g.Move
	f.peak = sync.OnceValue(func() Chance {
		return trust(chanceOf(&g.Scale, g.Peak()), g.Doubt, func() bool { return true })
	})
}

// Board returns the problem that the frame belongs to: nil for the zero Frame.
func (f Frame) Board() *Board { return f.board }

// Move returns the number of moves made.
func (f Frame) Move() int { return f.move }

// Totals returns the chances of being on the board, fallen and arrived.
func (f Frame) Totals() Totals { return f.totals }

// At returns the chance of standing on s, which is 0 off the board.
func (f Frame) At(s Square) Chance {
	if f.grid == nil {
		return Chance{}
	}
	return f.chanceOn(s, f.move, &f.grid.Scale, f.grid.At(stencil.Point(s)))
}

func (f *Frame) chanceOn(s Square, move int, scale *stencil.Scale, count float64) Chance {
	return trust(chanceOf(scale, count), scale.Doubt, func() bool { return f.plan.CanStand(move, stencil.Point(s)) })
}

// Peak returns the largest chance on any square.
func (f Frame) Peak() Chance {
	if f.grid == nil {
		return Chance{}
	}
	return f.peak()
}

// Exponent returns the power of two that scales the values from [Frame.Row].
// It is 0 until the chances are all very small.
func (f Frame) Exponent() int {
	if f.grid == nil || f.backward && len(f.board.problem.Targets) > 0 {
		return 0
	}
	if sum := chanceOf(&f.grid.Scale, f.grid.Sum); sum.exponent < -32 {
		return sum.exponent
	}
	return 0
}

// Row reads a whole row quickly, reusing dst if it is large enough. The chance
// in column c is row[c] × 2^Exponent. A value too small for that, or known only
// by a bound, reads 0 here; [Frame.At] gives it. A row off the board is empty.
func (f Frame) Row(row int, dst []float64) []float64 {
	if f.grid == nil || row < 0 || row >= f.board.problem.Rows {
		return dst[:0]
	}
	dst = slices.Grow(dst[:0], f.board.problem.Columns)[:f.board.problem.Columns]
	f.grid.Row(row, dst)
	const smallestNormal = -1022
	exponent := f.Exponent()
	_, power := f.grid.Chance(1)
	factor := math.Ldexp(1, min(power-exponent, 1023))
	least := math.Exp2(max(smallestNormal+float64(exponent), f.grid.Doubt+trustBits) - float64(power))
	for c, count := range dst {
		switch x, _ := f.grid.Chance(count); {
		case x < least:
			dst[c] = 0
		case x*factor > 1:
			dst[c] = 1
		default:
			dst[c] = x * factor
		}
	}
	return dst
}

// Ended yields each place where this move ended walks, by row and then column,
// with the chance that ended there: squares off the board, holes and targets.
func (f Frame) Ended() iter.Seq2[Square, Chance] {
	return func(yield func(Square, Chance) bool) {
		if f.grid == nil {
			return
		}
		for s, count := range f.grid.Ended() {
			c := trust(chanceOf(&f.grid.Scale, count), f.grid.Doubt, func() bool { return f.plan.CanEnd(f.move, s) })
			if !c.IsZero() && !yield(Square(s), c) {
				return
			}
		}
	}
}

// Bytes returns about how much memory the frame keeps alive, apart from the
// board, which all the frames that come from one start share.
func (f Frame) Bytes() int {
	const itself = 320
	if f.grid == nil {
		return itself
	}
	return itself + f.grid.Bytes()
}
