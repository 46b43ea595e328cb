package engine

import (
	"context"

	"knightwalk/engine/internal/chain"
)

// ExpectedFromEach returns the expected number of moves for a start on each
// square, at index row × columns + column. It is 0 on a hole and +Inf where the
// walk would never end. On a target it is, as ever, for a walk that has yet to land.
func (l *LongRun) ExpectedFromEach(ctx context.Context) ([]float64, error) {
	return detail(ctx, l, func(ctx context.Context) ([]float64, error) {
		return chain.ExpectedFromEach(ctx, l.rules)
	})
}

// An Ending is the distribution of the move on which a walk ends. A walk that
// never ends has the zero Ending.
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

// Ending returns the distribution of the move on which the walk ends.
func (l *LongRun) Ending(ctx context.Context) (Ending, error) {
	found, err := detail(ctx, l, l.walk.Ending)
	ending := Ending{Median: found.Median}
	for _, s := range found.Samples {
		ending.Samples = append(ending.Samples, EndingSample{Move: s.Move, Ends: estimated(s.Ends), OnBoard: estimated(s.OnBoard)})
	}
	return ending, err
}

// A Shape says where the piece stands after very many moves, given that the
// walk has not ended. Each grid adds up to 1, and has the chance of a square at
// index row × columns + column.
type Shape struct {
	// Phases holds as many grids as the walk's period. With one, that grid is
	// the limit. With two there is no limit: Phases[0] is the shape after even
	// moves and Phases[1] after odd ones. There are none if the walk is sure to
	// end within a few moves.
	Phases [][]Chance

	// Stationary is nil unless the walk never ends. It is then the stationary
	// distribution: the mean of the phases, and the share of its time that the
	// piece spends on each square.
	Stationary []Chance
}

// Shape returns the shape that the surviving probability settles into.
func (l *LongRun) Shape(ctx context.Context) (Shape, error) {
	found, err := detail(ctx, l, l.walk.Shape)
	shape := Shape{Stationary: estimatedGrid(found.Stationary)}
	for _, phase := range found.Phases {
		shape.Phases = append(shape.Phases, estimatedGrid(phase))
	}
	return shape, err
}

// detail runs one of the solves that l makes when asked.
func detail[Result any](ctx context.Context, l *LongRun, solve func(context.Context) (Result, error)) (Result, error) {
	if l.walk == nil {
		var none Result
		return none, refuseZero("LongRun", "Analyze")
	}
	return withinAMinute(ctx, solve)
}

func estimatedGrid(estimates []chain.Estimate) []Chance {
	var grid []Chance
	for _, e := range estimates {
		grid = append(grid, estimated(e))
	}
	return grid
}
