package engine

import (
	"context"
	"errors"
	"math"
)

// Arrivals returns the chance that the walk ends on each of the problem's
// targets, in order. A square in two of them counts for the first.
func (l *LongRun) Arrivals(ctx context.Context) ([]Chance, error) {
	if l.board != nil && len(l.board.problem.Targets) == 1 {
		return []Chance{l.Arrives}, nil
	}
	return detail(ctx, l, longRunSolver.arrivals)
}

// ExpectedFromEach returns the expected number of moves for a start on each
// square, at index row × columns + column. It is 0 on a hole and +Inf where the
// walk may never end. On a target or trap it is, as ever, for a walk that has yet to land.
func (l *LongRun) ExpectedFromEach(ctx context.Context) ([]float64, error) {
	return detail(ctx, l, longRunSolver.expectedFromEach)
}

// An Ending is the distribution of the move on which a walk ends. A walk that
// never ends has the zero Ending. If only some walks end, the median and the
// 99.9 % are of those.
type Ending struct {
	// Median is the first move by which the walk has ended with a chance of at
	// least one half. It may lie far past [MaxMoves].
	Median int64

	// Samples run in order from move 1 until 99.9 % of walks have ended. If that
	// takes more than 2,000 moves, they are 1,000 pairs of an odd move and the
	// next, side by side at first and then ever further apart.
	Samples []EndingSample
}

// An EndingSample is one move of an [Ending].
type EndingSample struct {
	Move    int64
	Ends    Chance // that the walk ends on exactly this move
	OnBoard Chance // that it goes on after this move
}

const (
	maxSamples = 2000
	lastShare  = 1e-3 // samples stop once no more than this share has yet to end
)

// Ending returns the distribution of the move on which the walk ends.
func (l *LongRun) Ending(ctx context.Context) (Ending, error) {
	ending, err := detail(ctx, l, longRunSolver.ending)
	return ending, explained(err, "the move on which the walk ends was not found: it lingers for too many moves, "+
		"as it does where a drift holds it in several pockets; try a weaker drift, or a board of at most 625 squares")
}

// sampleEnding reads an Ending off a curve. Later gives the share of the walks
// that end which do so after a move.
func sampleEnding(ctx context.Context, later func(move int64) float64, sample func(move int64) EndingSample) (Ending, error) {
	firstWith := func(share float64) int64 {
		reached := func(move int64) bool { return later(move) <= share || ctx.Err() != nil }
		before, by := int64(0), int64(1)
		for !reached(by) {
			before, by = by, 2*by
		}
		for by-before > 1 {
			if mid := before + (by-before)/2; reached(mid) {
				by = mid
			} else {
				before = mid
			}
		}
		return by
	}
	// The slack lets a chance of exactly one half count, whichever way it rounded.
	ending := Ending{Median: firstWith(0.5 + 1e-14)}
	for _, move := range sampleMoves(firstWith(lastShare)) {
		if err := ctx.Err(); err != nil {
			return Ending{}, err
		}
		ending.Samples = append(ending.Samples, sample(move))
	}
	return ending, nil
}

// sampleMoves returns every move up to last, or maxSamples of them. Those come
// in pairs, an odd move and the next, so that a walk that ends only on every
// other move is seen to. Pairs lie side by side at first, then ever further apart.
func sampleMoves(last int64) []int64 {
	var moves []int64
	if last <= maxSamples {
		for move := range last {
			moves = append(moves, move+1)
		}
		return moves
	}
	lastPair := (last + 1) / 2
	for pair := int64(1); ; {
		moves = append(moves, 2*pair-1, 2*pair)
		left := (maxSamples - len(moves)) / 2
		if left == 0 {
			return moves
		}
		growth := math.Pow(float64(lastPair)/float64(pair), 1/float64(left))
		pair = max(pair+1, int64(math.Round(float64(pair)*growth)))
	}
}

// maxPhases is the most phases that a [Shape] holds.
const maxPhases = 64

// A Shape says where the piece stands after very many moves, given that the
// walk has not ended. Each grid adds up to 1, and has the chance of a square at
// index row × columns + column.
type Shape struct {
	// Phases holds a grid for each move of the period, but no more than the first
	// 64. With one, that grid is the limit. With more there is no limit:
	// the shape after move m is phase m % Period. There are none if the walk is
	// sure to end within a few moves.
	Phases [][]Chance

	// Stationary is nil if the walk can end. Otherwise it is Mean, which is then
	// the stationary distribution: the share of its time that the piece spends on
	// each square. Parts of the board that it cannot leave are weighted by the
	// chance of entering them.
	Stationary []Chance

	// Period is the number of moves after which the shape repeats, and Mean the
	// mean of all those phases. They are 0 and nil if there is no shape.
	Period int
	Mean   []Chance
}

// Shape returns the shape that the surviving probability settles into.
func (l *LongRun) Shape(ctx context.Context) (Shape, error) {
	shape, err := detail(ctx, l, longRunSolver.shape)
	return shape, explained(err, noShape)
}

const noShape = "where the walk settles was not found: parts of the board lose it at so nearly the same rate " +
	"that their shares cannot be told; try a weaker drift or a simpler maze"

// An unsolvedError is [ErrNoConvergence] with its likely cause.
type unsolvedError string

func (e unsolvedError) Error() string { return string(e) }
func (unsolvedError) Unwrap() error   { return ErrNoConvergence }

func explained(err error, cause string) error {
	if errors.Is(err, ErrNoConvergence) {
		return unsolvedError(cause)
	}
	return err
}

// Settles returns the sum of [Shape.Mean] over the squares of the areas, which
// may overlap. It is 0 if there is no shape, which is when Decay is 0.
func (l *LongRun) Settles(ctx context.Context, areas ...Area) (Chance, error) {
	mean, err := detail(ctx, l, longRunSolver.meanShape)
	if mean == nil {
		return Chance{}, explained(err, noShape)
	}
	var sum chanceSum
	for s := range l.board.problem.squaresIn(areas, true) {
		sum.add(mean[l.board.index(s)])
	}
	return sum.total(longRunBits), nil
}

// longRunBits is how far a bound must lie below a sum to be within its accuracy.
const longRunBits = 32

// detail runs one of the solves that l makes when asked.
func detail[Result any](ctx context.Context, l *LongRun, solve func(longRunSolver, context.Context) (Result, error)) (Result, error) {
	if l.solver == nil {
		var none Result
		return none, refuseZero("LongRun", "Analyze")
	}
	return withinAMinute(ctx, func(ctx context.Context) (Result, error) { return solve(l.solver, ctx) })
}
