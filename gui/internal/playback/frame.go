package playback

import (
	"context"

	"knightwalk/engine"
)

// LastFrame computes the frame that a forward or backward run of p ends on.
func LastFrame(ctx context.Context, p engine.Problem, backward bool) (engine.Frame, error) {
	begin := engine.Start
	if backward {
		begin = engine.EachStart
	}
	first, err := begin(p)
	if err != nil {
		return first, err
	}
	return first.Advance(ctx, p.Moves)
}
