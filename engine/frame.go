package engine

import (
	"context"
	"iter"
	"maps"
	"math"
	"slices"
)

// A Frame is the grid of chances after some move. It is read-only and safe for
// concurrent use. Only [Start], [EachStart], [Run] and [Frame.Advance] make one.
type Frame struct {
	board    *Board
	move     int
	backward bool
	grid     []float64
	exponent int
	ended    map[Square]Chance
	totals   Totals
}

// Start returns the frame of move 0, with all the chance on the start square.
func Start(p Problem) (Frame, error) {
	b, err := NewBoard(p)
	if err != nil {
		return Frame{}, err
	}
	f := Frame{board: b, grid: make([]float64, p.Rows*p.Columns)}
	f.grid[p.Start.Row*p.Columns+p.Start.Column] = 1
	return f.summed(), nil
}

// EachStart returns the first frame of the backward pass. Advanced by m moves,
// it holds on every square the answer for a walk of m moves that starts there.
// Of its Totals only Answer is set, to the value on the problem's own start,
// and nothing ends in it.
func EachStart(p Problem) (Frame, error) {
	f, err := Start(p)
	if err != nil {
		return Frame{}, err
	}
	f.backward = true
	for i := range f.grid {
		f.grid[i] = 0
		if len(p.Targets) == 0 && f.board.Kind(Square{i / p.Columns, i % p.Columns}) != Hole {
			f.grid[i] = 1
		}
	}
	return f.summed(), nil
}

// Board returns the problem that the frame belongs to.
func (f Frame) Board() *Board { return f.board }

// Move returns the number of moves made.
func (f Frame) Move() int { return f.move }

// Totals returns the chances of being on the board, fallen and arrived.
func (f Frame) Totals() Totals { return f.totals }

// At returns the chance of standing on s, which is 0 off the board.
func (f Frame) At(s Square) Chance {
	if !f.board.problem.Contains(s) {
		return Chance{}
	}
	return NewChance(f.grid[s.Row*f.board.problem.Columns+s.Column], f.exponent)
}

// Peak returns the largest chance on any square.
func (f Frame) Peak() Chance { return NewChance(slices.Max(f.grid), f.exponent) }

// Exponent returns the power of two that scales the values from [Frame.Row].
func (f Frame) Exponent() int { return f.exponent }

// Row reads a whole row quickly, reusing dst if it is large enough. The chance
// in column c is row[c] × 2^Exponent. A value too small to keep reads 0 here;
// [Frame.At] gives its bound.
func (f Frame) Row(row int, dst []float64) []float64 {
	columns := f.board.problem.Columns
	return append(dst[:0], f.grid[row*columns:(row+1)*columns]...)
}

// Ended yields each place where this move ended walks, with the chance that
// ended there: squares off the board, holes and targets.
func (f Frame) Ended() iter.Seq2[Square, Chance] { return maps.All(f.ended) }

// Bytes returns about how much memory the frame keeps alive.
func (f Frame) Bytes() int { return 8*len(f.grid) + 48*len(f.ended) + 256 }

// Advance returns the frame so many moves later, at most the problem's last.
// A frame is the same, bit for bit, however it was reached.
func (f Frame) Advance(ctx context.Context, moves int) (Frame, error) {
	if left := f.board.problem.Moves - f.move; moves < 0 || moves > left {
		return Frame{}, refuse(FieldMoves, "moves must be 0 to %d from this frame, not %d", left, moves)
	}
	for range moves {
		if err := ctx.Err(); err != nil {
			return Frame{}, err
		}
		f = f.next()
	}
	return f, nil
}

// Trace is Advance that also reports every move on the way, in order, without
// the cost of keeping its grid. It calls visit on the caller's goroutine with
// the move's number, its totals, and the chance on the watched square.
func (f Frame) Trace(ctx context.Context, moves int, watch Square, visit func(move int, totals Totals, watched Chance)) (Frame, error) {
	for range moves {
		var err error
		if f, err = f.Advance(ctx, 1); err != nil {
			return Frame{}, err
		}
		visit(f.move, f.totals, f.At(watch))
	}
	return f, nil
}

func (f Frame) next() Frame {
	columns, now := f.board.problem.Columns, f.grid
	f.move, f.grid, f.ended = f.move+1, make([]float64, len(now)), map[Square]Chance{}
	var steps []Step
	for i, chance := range now {
		steps = f.board.AppendSteps(steps[:0], Square{i / columns, i % columns})
		for _, step := range steps {
			to, n := step.To.Row*columns+step.To.Column, float64(len(steps))
			goesOn := step.Outcome == Lands || step.Outcome == Stays
			switch {
			case f.backward && goesOn:
				f.grid[i] += now[to] / n
			case f.backward && step.Outcome == Arrives:
				f.grid[i] += math.Ldexp(1/n, -f.exponent)
			case f.backward || chance == 0:
			case goesOn:
				f.grid[to] += chance / n
			default:
				share, total := NewChance(chance/n, f.exponent), &f.totals.Fallen
				if step.Outcome == Arrives {
					total = &f.totals.Arrived
				}
				f.ended[step.To], *total = f.ended[step.To].plus(share), total.plus(share)
			}
		}
	}
	if _, e := math.Frexp(slices.Max(f.grid)); e < -32 {
		for i := range f.grid {
			f.grid[i] = math.Ldexp(f.grid[i], -e)
		}
		f.exponent += e
	}
	return f.summed()
}

func (f Frame) summed() Frame {
	if f.backward {
		f.totals = Totals{Answer: f.At(f.board.problem.Start)}
		return f
	}
	sum := 0.0
	for _, chance := range f.grid {
		sum += chance
	}
	f.totals.OnBoard = NewChance(sum, f.exponent)
	f.totals.Answer = f.totals.OnBoard
	if len(f.board.problem.Targets) > 0 {
		f.totals.Answer = f.totals.Arrived
	}
	return f
}
