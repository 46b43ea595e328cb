package engine

import "context"

// solveByMoves returns the totals of the last frame, and keeps no frame.
func solveByMoves(ctx context.Context, p Problem) (Totals, error) {
	f, err := Start(p)
	if err != nil {
		return Totals{}, err
	}
	if c, ok := f.chances.(*stencilChances); ok {
		return c.solve(ctx, p.Moves)
	}
	f, err = f.Advance(ctx, p.Moves)
	return f.totals, err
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
	if f.chances == nil {
		return Frame{}, refuseZero("Frame", "Start or EachStart")
	}
	if err := f.board.checkAdvance(f.move, moves); err != nil {
		return Frame{}, err
	}
	if moves == 0 {
		return f, nil
	}
	chances, err := f.chances.advance(ctx, moves, watch, visit)
	if err != nil {
		return Frame{}, err
	}
	return newFrame(f.board, f.move+moves, f.backward, chances), nil
}
