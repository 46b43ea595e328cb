package export

import (
	"cmp"
	"context"

	"knightwalk/engine"
	"knightwalk/gui/internal/notation"
)

// Totals is [engine.Totals] in floating point or exact.
type Totals struct{ OnBoard, Fallen, Arrived, Answer Number }

func floatTotals(t engine.Totals) Totals {
	return Totals{Float(t.OnBoard), Float(t.Fallen), Float(t.Arrived), Float(t.Answer)}
}

// A Grid is the board after some move, in floating point or exact.
type Grid struct {
	problem engine.Problem
	starts  bool
	float   engine.Frame
	exact   *engine.ExactFrame // if not nil, float is left at move 0
}

// Compute returns the job's grid at the move job.At, exact if its form needs that.
func Compute(ctx context.Context, job Job) (Grid, error) {
	g, err := firstGrid(ctx, job)
	if err != nil {
		return Grid{}, err
	}
	return g.seek(ctx, job.At, job)
}

func firstGrid(ctx context.Context, job Job) (Grid, error) {
	start := engine.Start
	if job.Starts {
		start = engine.EachStart
	}
	frame, err := start(job.Problem)
	if err != nil || !job.Form.NeedsExact() {
		return Grid{job.Problem, job.Starts, frame, nil}, err
	}
	exact, err := frame.Exact(ctx)
	return Grid{job.Problem, job.Starts, frame, &exact}, err
}

func (g Grid) move() int {
	if g.exact != nil {
		return g.exact.Move()
	}
	return g.float.Move()
}

// At returns the number on a square.
func (g Grid) At(s engine.Square) Number {
	if g.exact != nil {
		return Exact(g.exact.At(s))
	}
	return Float(g.float.At(s))
}

// Totals returns the chances of being on the board, fallen and arrived.
func (g Grid) Totals() Totals {
	if g.exact == nil {
		return floatTotals(g.float.Totals())
	}
	t := g.exact.Totals()
	return Totals{Exact(t.OnBoard), Exact(t.Fallen), Exact(t.Arrived), Exact(t.Answer)}
}

func (g Grid) advance(ctx context.Context, moves int) (Grid, error) {
	if g.exact != nil {
		exact, err := g.exact.Advance(ctx, moves)
		g.exact = &exact
		return g, err
	}
	var err error
	g.float, err = g.float.Advance(ctx, moves)
	return g, err
}

// seek goes on to a later move. If the job wants progress it goes in strides,
// long enough that stopping between them costs little.
func (g Grid) seek(ctx context.Context, move int, job Job) (Grid, error) {
	stride := move
	if job.Progress != nil {
		stride = max(move/100, 32)
	}
	for g.move() < move {
		var err error
		if g, err = g.advance(ctx, min(stride, move-g.move())); err != nil {
			return Grid{}, err
		}
		job.report(float64(g.move()) / float64(max(job.At, 1)))
	}
	return g, ctx.Err()
}

// eachGrid visits the grid of every move from job.From to job.At.
func eachGrid(ctx context.Context, job Job, visit func(Grid) error) error {
	g, err := firstGrid(ctx, job)
	for move := job.From; move <= job.At && err == nil; move++ {
		if g, err = g.seek(ctx, move, job); err == nil {
			err = visit(g)
		}
	}
	return err
}

// eachTotals visits the totals of every move from job.From to job.At. In
// floating point it keeps no grids on the way.
func eachTotals(ctx context.Context, job Job, visit func(move int, t Totals) error) error {
	job.Starts = false
	if job.Form.NeedsExact() {
		return eachGrid(ctx, job, func(g Grid) error { return visit(g.move(), g.Totals()) })
	}
	g, err := firstGrid(ctx, job)
	if err != nil {
		return err
	}
	if g, err = g.seek(ctx, job.From, job); err != nil {
		return err
	}
	failure := visit(job.From, g.Totals())
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	_, err = g.float.Trace(ctx, job.At-job.From, job.Problem.Start, func(move int, t engine.Totals, _ engine.Chance) {
		if failure == nil {
			failure = visit(move, floatTotals(t))
			job.report(float64(move) / float64(job.At))
		}
		if failure != nil {
			stop()
		}
	})
	return cmp.Or(failure, err)
}

// eachRow visits the numbers of each row in turn, in a slice that it reuses.
func (g Grid) eachRow(ctx context.Context, job Job, visit func(row int, numbers []Number) error) error {
	numbers := make([]Number, g.problem.Columns)
	for row := range g.problem.Rows {
		for column := range numbers {
			numbers[column] = g.At(engine.Square{Row: row, Column: column})
		}
		if err := cmp.Or(ctx.Err(), visit(row, numbers)); err != nil {
			return err
		}
		job.report(float64(row+1) / float64(g.problem.Rows))
	}
	return nil
}

// Answer returns the answer after the grid's move, exact where that is known.
func (g Grid) Answer() notation.Value {
	if g.exact != nil {
		answer := g.Totals().Answer
		return notation.Value{Chance: answer.Chance(), Exact: answer.exact.Rat()}
	}
	if g.starts {
		return notation.ValueOf(g.float.Totals().Answer, g.problem, g.move())
	}
	return notation.TotalsOf(g.float.Totals(), g.problem, g.move()).Answer
}
