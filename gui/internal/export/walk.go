package export

import (
	"cmp"
	"context"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/result"
)

// Compute returns the job's frame at the move job.At, with its exact twin if the
// job's form needs that.
func Compute(ctx context.Context, job Job) (result.Frame, error) {
	frame, err := job.firstFrame(ctx)
	if err != nil {
		return result.Frame{}, err
	}
	return job.seek(ctx, frame, job.At)
}

func (j Job) firstFrame(ctx context.Context) (result.Frame, error) {
	frame, err := result.FirstFrame(j.Problem, j.Direction)
	if j.SquaresOnly {
		frame = frame.SquaresOnly()
	}
	if err != nil || !j.Form.NeedsExact() {
		return frame, err
	}
	return frame.WithExact(ctx, nil)
}

// seek takes a frame on to a later move, and reports the job's progress.
func (j Job) seek(ctx context.Context, frame result.Frame, move int) (result.Frame, error) {
	if j.Progress == nil {
		return frame.Seek(ctx, move, nil)
	}
	return frame.Seek(ctx, move, func(reached int) { j.report(float64(reached) / float64(max(j.At, 1))) })
}

// eachFrame visits the frame of every move from job.From to job.At.
func eachFrame(ctx context.Context, job Job, visit func(result.Frame) error) error {
	frame, err := job.firstFrame(ctx)
	for move := job.From; move <= job.At && err == nil; move++ {
		if frame, err = job.seek(ctx, frame, move); err == nil {
			err = visit(frame)
		}
	}
	return err
}

// eachTotals visits the totals of every move from job.From to job.At. In
// floating point it keeps no grids on the way.
func eachTotals(ctx context.Context, job Job, visit func(move int, t format.Totals) error) error {
	job.Direction = result.Forward
	if job.Form.NeedsExact() {
		return eachFrame(ctx, job, func(frame result.Frame) error { return visit(frame.Move(), frame.RawTotals()) })
	}
	frame, err := job.firstFrame(ctx)
	if err != nil {
		return err
	}
	if frame, err = job.seek(ctx, frame, job.From); err != nil {
		return err
	}
	failure := visit(job.From, frame.RawTotals())
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	_, err = frame.Trace(ctx, job.At-job.From, frame.Board().Problem().Start, func(move int, t engine.Totals, _ engine.Chance) {
		if failure == nil && move == job.Problem.Moves {
			t, failure = result.WithAnswer(ctx, job.Problem, t)
		}
		if failure == nil {
			failure = visit(move, format.FloatTotals(t))
			job.report(float64(move) / float64(job.At))
		}
		if failure != nil {
			stop()
		}
	})
	return cmp.Or(failure, err)
}

// eachRow visits the numbers of each row in turn, in a slice that it reuses.
func eachRow(ctx context.Context, job Job, frame result.Frame, visit func(row int, numbers []format.Number) error) error {
	p := frame.Board().Problem()
	numbers := make([]format.Number, p.Columns)
	for row := range p.Rows {
		for column := range numbers {
			numbers[column] = frame.RawAt(engine.Square{Row: row, Column: column})
		}
		if err := cmp.Or(ctx.Err(), visit(row, numbers)); err != nil {
			return err
		}
		job.report(float64(row+1) / float64(p.Rows))
	}
	return nil
}

// corner returns the square at the top left of the job's grids. Only on an
// endless board is it not (0,0).
func (j Job) corner() engine.Square { return j.Problem.FromFinite(engine.Square{}) }

// withinReach returns a rectangle outside which the grid of a move is all 0.
func (j Job) withinReach(move int) engine.Area {
	p := j.Problem.Finite()
	far := move * p.Piece.Reach()
	span := func(side, start int) (first, last int) {
		if !j.isLocal() || p.Edge == engine.Wrap && (start < far || start+far >= side) {
			return 0, side - 1
		}
		return max(0, start-far), min(side-1, start+far)
	}
	var a engine.Area
	a.From.Row, a.To.Row = span(p.Rows, p.Start.Row)
	a.From.Column, a.To.Column = span(p.Columns, p.Start.Column)
	return a
}

// isLocal reports whether the job's grids spread from one square, a leap at a time.
func (j Job) isLocal() bool {
	return j.Direction == result.Forward && !j.Problem.AnyStart && j.Problem.Piece.Slides() == 0
}
