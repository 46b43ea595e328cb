package playback

import (
	"context"
	"slices"

	"knightwalk/engine"
)

// A History is the chance on one square after each move from move 0. A recording
// keeps no such thing, so it costs a run of its own.
type History struct {
	Square  engine.Square
	Chances []engine.Chance

	newest engine.Frame
}

// History returns the history at move 0 of a square, as the problem names it.
func (r *Recording) History(s engine.Square) History {
	return History{Square: s, Chances: []engine.Chance{r.first.At(r.Given().ToFinite(s))}, newest: r.first.Frame}
}

// Until returns the history carried on to a later move.
func (h History) Until(ctx context.Context, move int) (_ History, err error) {
	h.Chances = slices.Clip(h.Chances)
	square := h.newest.Board().Given().ToFinite(h.Square)
	h.newest, err = h.newest.Trace(ctx, move-h.newest.Move(), square, func(_ int, _ engine.Totals, c engine.Chance) {
		h.Chances = append(h.Chances, c)
	})
	return h, err
}
