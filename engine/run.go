package engine

import "context"

// Solve returns the totals after the problem's last move.
func Solve(ctx context.Context, p Problem) (Totals, error) {
	f, err := Start(p)
	if err != nil {
		return Totals{}, err
	}
	f, err = f.Advance(ctx, p.Moves)
	return f.totals, err
}

// Run computes the walk on a goroutine and sends the frames of move 0, of each
// multiple of every, and of the last move. It closes the channel after the
// last frame or once ctx is cancelled; a caller that stops reading must cancel.
func Run(ctx context.Context, p Problem, every int) (<-chan Frame, error) {
	if every < 1 {
		return nil, refuse(FieldOther, "every must be at least 1, not %d", every)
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
