package engine

import (
	"context"
	"math/big"
)

// ExactTotals is [Totals] in exact arithmetic.
type ExactTotals struct{ OnBoard, Fallen, Arrived, Answer Fraction }

// An ExactFrame is a [Frame] in exact arithmetic. It is read-only and safe for
// concurrent use. Only [SolveExact], [Frame.Exact] and [ExactFrame.Advance]
// make one. The zero ExactFrame has no squares, and cannot advance.
type ExactFrame struct {
	rules *exactRules
	move  int
	grid  exactGrid
	total *big.Int // the denominator of every chance in the frame
}

// SolveExact returns the exact frame of the problem's last move. To show
// progress, take [Frame.Exact] of move 0 and advance it a few moves at a time.
func SolveExact(ctx context.Context, p Problem) (ExactFrame, error) {
	b, err := NewBoard(p)
	if err != nil {
		return ExactFrame{}, err
	}
	return exactAfter(ctx, b, false, p.Moves)
}

// Exact returns the exact frame of the same move and direction as f.
// It computes from move 0; to go on from there, use [ExactFrame.Advance].
// The limit on exact values applies to f's move, not to the problem's last.
func (f Frame) Exact(ctx context.Context) (ExactFrame, error) {
	if f.board == nil {
		return ExactFrame{}, refuseZero("Frame", "Start or EachStart")
	}
	return exactAfter(ctx, f.board, f.backward, f.move)
}

func exactAfter(ctx context.Context, b *Board, backward bool, moves int) (ExactFrame, error) {
	rules := newExactRules(b, backward)
	if err := b.checkExact(rules.bits, moves); err != nil {
		return ExactFrame{}, err
	}
	return ExactFrame{rules: rules, grid: rules.firstGrid(), total: big.NewInt(1)}.Advance(ctx, moves)
}

// Advance returns the frame so many moves later, at most the problem's last.
// It refuses a move past the limit on exact values.
func (e ExactFrame) Advance(ctx context.Context, moves int) (ExactFrame, error) {
	if e.rules == nil {
		return ExactFrame{}, refuseZero("ExactFrame", "SolveExact or Frame.Exact")
	}
	b := e.rules.board
	if err := b.checkAdvance(e.move, moves); err != nil {
		return ExactFrame{}, err
	}
	if err := b.checkExact(e.rules.bits, e.move+moves); err != nil {
		return ExactFrame{}, err
	}
	grid, err := e.rules.advance(ctx, e.grid, moves)
	if err != nil {
		return ExactFrame{}, err
	}
	total := new(big.Int).Exp(e.rules.denominator, big.NewInt(int64(moves)), nil)
	return ExactFrame{e.rules, e.move + moves, grid, total.Mul(total, e.total)}, nil
}

// Move returns the number of moves made.
func (e ExactFrame) Move() int { return e.move }

// Bytes returns about how much memory the frame keeps alive.
func (e ExactFrame) Bytes() int { return 8*(cap(e.grid.limbs)+e.grid.width) + 256 }

// At returns the chance of standing on s, which is 0 off the board. In a frame
// of the backward pass it is the answer for a walk that starts on s.
func (e ExactFrame) At(s Square) Fraction {
	if e.rules == nil {
		return e.none()
	}
	count := e.grid.number(e.grid.slot(s)).toInt()
	if b := e.rules.board; b.problem.Edge == Legal && !e.rules.backward && count.Sign() > 0 {
		// The grid holds the chance of the way back; see exactRules.
		count.Mul(count, big.NewInt(int64(max(b.choices(s), 1))))
		count.Quo(count, big.NewInt(int64(e.rules.startSteps)))
	}
	return e.fraction(count)
}

// Totals returns the chances of being on the board, fallen and arrived. In a
// frame of the backward pass they are 0, and only Answer is set.
func (e ExactFrame) Totals() ExactTotals {
	if e.rules == nil {
		return ExactTotals{e.none(), e.none(), e.none(), e.none()}
	}
	p := &e.rules.board.problem
	if e.rules.backward {
		return ExactTotals{e.none(), e.none(), e.none(), e.At(p.Start)}
	}
	arrived := e.grid.number(arrivedSlot).toInt()
	rest := new(big.Int).Sub(e.total, arrived)
	onBoard := rest // under Legal nothing falls
	if p.Edge != Legal {
		onBoard = e.grid.sum()
	}
	answer := onBoard
	if len(p.Targets) > 0 {
		answer = arrived
	}
	return ExactTotals{
		OnBoard: e.fraction(onBoard),
		Fallen:  e.fraction(new(big.Int).Sub(rest, onBoard)),
		Arrived: e.fraction(arrived),
		Answer:  e.fraction(new(big.Int).Set(answer)),
	}
}

func (e ExactFrame) none() Fraction { return e.fraction(new(big.Int)) }

func (e ExactFrame) fraction(count *big.Int) Fraction {
	if e.total == nil {
		return Fraction{count, big.NewInt(1)}
	}
	return Fraction{count, new(big.Int).Set(e.total)}
}
