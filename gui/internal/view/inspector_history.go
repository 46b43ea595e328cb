package view

import (
	"context"

	"fyne.io/fyne/v2"

	"knightwalk/engine"
	"knightwalk/gui/internal/picture"
	"knightwalk/gui/internal/playback"
	"knightwalk/gui/internal/state"
	"knightwalk/gui/internal/window/control"
)

// squareHistory is the small chart of one square, move by move.
type squareHistory struct {
	*fyne.Container
	session *state.Session
	chart   *pad
	task    *state.Task
	tape    *playback.Tape // with square and last, what chances is about
	square  engine.Square
	last    int
	chances []engine.Chance
}

func newSquareHistory(session *state.Session) *squareHistory {
	h := &squareHistory{session: session, task: session.NewTask()}
	h.chart = newPad(control.ColorPanel, func(s picture.Surface, r picture.Rect) { h.picture().Draw(s, h.room(r)) })
	h.chart.onPress = func(at picture.Point) { session.Playback.Seek(h.picture().MoveAt(h.room(h.chart.bounds()), at.X)) }
	h.chart.onDrag = func(at picture.Point, _, _ float64) { h.chart.onPress(at) }
	h.chart.describe = func() string { return "This square, move by move" }
	h.Container = control.Column(4, control.NewRule(), control.NewNote(h.chart.describe()), control.Grow(control.Sized(0, 70, h.chart)))
	return h
}

// room keeps the chart from growing taller than is useful.
func (h *squareHistory) room(r picture.Rect) picture.Rect {
	r.H = min(r.H, 220)
	return r.Inset(2, 2)
}

func (h *squareHistory) picture() picture.History {
	move, chances := h.session.Playback.Move(), h.chances
	if h.session.Concealed() {
		chances = chances[:min(len(chances), move+1)]
	}
	return picture.History{
		Theme: palette(), Moves: h.session.Result().Problem.Moves, Chances: chances, Current: move,
		Log: h.session.Settings().LogCurve,
	}
}

func (h *squareHistory) show(square engine.Square) {
	h.chart.Refresh()
	tape, last := h.session.Playback.Tape(), h.session.Playback.LastMove()
	if tape == h.tape && square == h.square && last == h.last {
		return
	}
	h.tape, h.square, h.last, h.chances = tape, square, last, nil
	h.task.Start(func(ctx context.Context, deliver func(func())) {
		if chances, err := tape.History(ctx, square, last); err == nil {
			deliver(func() {
				h.chances = chances
				h.chart.Refresh()
			})
		}
	})
}

func (h *squareHistory) stop() {
	h.task.Cancel()
	h.tape, h.chances = nil, nil
}
