package engine

import (
	"context"

	"knightwalk/engine/internal/stencil"
)

// solveByMoves returns the totals of the last frame, and keeps no frame.
func solveByMoves(ctx context.Context, p Problem) (Totals, error) {
	f, err := Start(p)
	if err != nil {
		return Totals{}, err
	}
	run := f.grid.NewRun()
	defer run.Close()
	f.grid, f.peak = nil, nil // the first grid can go once the run has left it
	if err := f.follow(ctx, run, p.Moves, nil); err != nil {
		return Totals{}, err
	}
	return f.totals, nil
}

// Run computes the walk on a goroutine and sends the frames of move 0, of each
// multiple of every, and of the last move. It closes the channel after the
// last frame or once ctx is cancelled; a caller that stops reading must cancel.
func Run(ctx context.Context, p Problem, every int) (<-chan Frame, error) {
	if every < 1 {
		return nil, refuse(FieldOther, "every must be at least 1, not %s", grouped(every))
	}
	f, err := Start(p)
	if err != nil {
		return nil, err
	}
	frames := make(chan Frame)
	go func() {
		defer close(frames)
		for err := ctx.Err(); err == nil; f, err = f.Advance(ctx, min(every, p.Moves-f.move)) {
			select {
			case frames <- f:
			case <-ctx.Done():
				return
			}
			if f.move == p.Moves {
				return
			}
		}
	}()
	return frames, nil
}

// Advance returns the frame so many moves later, at most the problem's last.
// A frame is the same, bit for bit, however it was reached.
func (f Frame) Advance(ctx context.Context, moves int) (Frame, error) {
	return f.Trace(ctx, moves, Square{}, nil)
}

// Trace is Advance that also reports every move on the way, in order, without
// the cost of keeping its grid. It calls visit on the caller's goroutine with
// the move's number, its totals, and the chance on the watched square.
func (f Frame) Trace(ctx context.Context, moves int, watch Square, visit func(move int, totals Totals, watched Chance)) (Frame, error) {
	if f.grid == nil {
		return Frame{}, refuseZero("Frame", "Start or EachStart")
	}
	if err := f.board.checkAdvance(f.move, moves); err != nil {
		return Frame{}, err
	}
	if moves == 0 {
		return f, nil
	}
	run := f.grid.NewRun()
	defer run.Close()
	var each func(*stencil.Tally)
	if visit != nil {
		run.Trace(stencil.Point(watch))
		each = func(t *stencil.Tally) { visit(t.Move, f.totalsOf(t), f.chanceOn(watch, t.Move, &t.Scale, t.Watched)) }
	}
	if err := f.follow(ctx, run, moves, each); err != nil {
		return Frame{}, err
	}
	f.hold(run.Grid())
	return f, nil
}

// follow has the run make so many moves, and keeps f's totals in step with it.
// It calls each, unless that is nil, after every move.
func (f *Frame) follow(ctx context.Context, run *stencil.Run, moves int, each func(*stencil.Tally)) error {
	for moves > 0 {
		tallies, err := run.Pass(ctx, moves)
		if err != nil {
			return err
		}
		for i := range tallies {
			f.ledger.enter(&tallies[i])
			if each != nil {
				each(&tallies[i])
			}
		}
		if moves -= len(tallies); moves == 0 {
			f.totals = f.totalsOf(&tallies[len(tallies)-1])
		}
	}
	return nil
}
