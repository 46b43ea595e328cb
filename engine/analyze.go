package engine

import (
	"context"
	"errors"
	"math/big"
	"time"

	"golang.org/x/sync/errgroup"

	"knightwalk/engine/internal/chain"
)

// The limits on the long run, in squares of the board.
const (
	MaxLongRunSquares      = 40_000
	MaxExactLongRunSquares = 256
)

// ErrNoConvergence is the error of a long-run solve that cannot reach its
// accuracy, or has not within a minute.
var ErrNoConvergence = errors.New("the long run did not converge; try a smaller board or a simpler maze")

// patience is how long one solve may take, with time in hand to stop.
const patience = 55 * time.Second

// A LongRun says what becomes of a walk that has no last move. Its values have
// a relative error below 1e-9, and a chance too small to vouch for is a bound.
// Only [Analyze] makes one. Its methods compute more when asked, each within a
// minute, and are safe for concurrent use.
type LongRun struct {
	// Falls, Arrives and NeverEnds add up to 1. NeverEnds is always 0 or 1: any
	// leap can be taken back, so a walk that can end is sure to.
	Falls, Arrives, NeverEnds Chance

	// ExpectedMoves is the expected number of moves until the walk ends,
	// counting the last. It is +Inf if the walk never ends.
	ExpectedMoves float64

	// Decay is the share of what is on the board that survives a move in the
	// long run: 0 if the walk is sure to end within a few moves, and 1 if it
	// never ends. Where odd and even moves differ, it is their geometric mean.
	Decay Chance

	// Loss is 1 − Decay, to a relative 1e-6 or an absolute 1e-14.
	Loss Chance

	rules chain.Rules
	walk  *chain.Walk
}

// An ExactLongRun is a [LongRun] in exact arithmetic. It has no decay, which is
// seldom a fraction.
type ExactLongRun struct {
	Falls, Arrives, NeverEnds *big.Rat
	ExpectedMoves             *big.Rat // nil if the walk never ends
}

// CheckLongRun returns an [*InputError] if p is malformed, or past the limit on
// the long run in floats or in exact arithmetic. It ignores p.Moves.
func (p Problem) CheckLongRun(exact bool) error {
	p.Moves = 0
	if err := p.Check(); err != nil {
		return err
	}
	switch squares := p.Rows * p.Columns; {
	case exact && squares > MaxExactLongRunSquares:
		return refuse(FieldSize, "the exact long run is limited to 256 squares, not %s (%d×%d)", grouped(squares), p.Rows, p.Columns)
	case squares > MaxLongRunSquares:
		return refuse(FieldSize, "the long run is limited to 40,000 squares, not %s (%d×%d)", grouped(squares), p.Rows, p.Columns)
	}
	return nil
}

// Analyze returns the long run of p, whose Moves it ignores. It answers, or
// returns [ErrNoConvergence], within a minute.
func Analyze(ctx context.Context, p Problem) (*LongRun, error) {
	rules, walk, err := newWalk(p, false)
	if err != nil {
		return nil, err
	}
	return withinAMinute(ctx, (&LongRun{rules: rules, walk: walk}).solve)
}

// solve fills in the fields, from three solves that run side by side.
func (l *LongRun) solve(ctx context.Context) (*LongRun, error) {
	if !l.walk.Ends() {
		l.NeverEnds = NewChance(1, 0)
	}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		falls, arrives, err := l.walk.Fate(ctx)
		l.Falls, l.Arrives = estimated(falls), estimated(arrives)
		return err
	})
	group.Go(func() (err error) {
		l.ExpectedMoves, err = l.walk.ExpectedMoves(ctx)
		return err
	})
	group.Go(func() error {
		loss, err := l.walk.Loss(ctx)
		l.Decay, l.Loss = NewChance(1-loss, 0), NewChance(loss, 0)
		return err
	})
	return l, group.Wait()
}

// AnalyzeExact returns the long run of p as fractions. It ignores p.Moves.
func AnalyzeExact(ctx context.Context, p Problem) (ExactLongRun, error) {
	_, walk, err := newWalk(p, true)
	if err != nil {
		return ExactLongRun{}, err
	}
	exact, err := withinAMinute(ctx, walk.Exact)
	if err != nil {
		return ExactLongRun{}, err
	}
	neverEnds := new(big.Rat)
	if !walk.Ends() {
		neverEnds.SetInt64(1)
	}
	return ExactLongRun{Falls: exact.Falls, Arrives: exact.Arrives, NeverEnds: neverEnds, ExpectedMoves: exact.ExpectedMoves}, nil
}

// newWalk checks p and states it in the solver's terms, with the squares
// numbered row by row.
func newWalk(p Problem, exact bool) (chain.Rules, *chain.Walk, error) {
	if err := p.CheckLongRun(exact); err != nil {
		return chain.Rules{}, nil, err
	}
	p.Moves = 0
	board, err := NewBoard(p)
	if err != nil {
		return chain.Rules{}, nil, err
	}
	rules := chain.Rules{Squares: p.Rows * p.Columns, Move: board.countSteps}
	return rules, chain.NewWalk(rules, p.Start.Row*p.Columns+p.Start.Column), nil
}

func (b *Board) countSteps(square int) chain.Move {
	columns := b.problem.Columns
	from := Square{square / columns, square % columns}
	steps := b.AppendSteps(make([]Step, 0, MaxLeaps), from)
	move := chain.Move{Next: make([]int, 0, len(steps))}
	for _, step := range steps {
		switch {
		case step.Outcome == Falls:
			move.Falls++
		case step.Outcome == Arrives:
			move.Arrives++
		case step.Outcome == Stays && b.Kind(from) == Target:
			move.Waits++
		default:
			move.Next = append(move.Next, step.To.Row*columns+step.To.Column)
		}
	}
	return move
}

// withinAMinute runs a solve, and stops it if it takes too long.
func withinAMinute[Result any](ctx context.Context, solve func(context.Context) (Result, error)) (Result, error) {
	limited, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	result, err := solve(limited)
	var none Result
	switch {
	case ctx.Err() != nil:
		return none, ctx.Err()
	case err != nil:
		return none, ErrNoConvergence
	}
	return result, nil
}

func estimated(e chain.Estimate) Chance {
	c := NewChance(e.Value, 0)
	c.bound = e.IsBound
	return c
}
