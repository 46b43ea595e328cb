package view

import (
	"fyne.io/fyne/v2"

	"knightwalk/engine"
	"knightwalk/gui/internal/notation"
	"knightwalk/gui/internal/picture"
	"knightwalk/gui/internal/state"
	"knightwalk/gui/internal/window/control"
)

// readableRate is the most moves a second at which the working is written out.
const readableRate = 10

// The two directions in which a square can be followed.
var (
	forwardNames  = []string{"Came from", "Goes to"}
	backwardNames = []string{"Made from", "Used by"}
)

// inspector says why the selected square holds what it does.
type inspector struct {
	session              *state.Session
	panel                fyne.CanvasObject
	title, name, when    *control.Label
	value, decimal, busy *control.Label
	numbers, explained   *fyne.Container
	direction            *control.Segments
	working              *working
	prediction           *prediction
	predict              *control.Button
	history              *squareHistory
}

func newInspector(session *state.Session) *inspector {
	i := &inspector{
		session: session, title: control.NewHeading(""), name: control.NewNote("").Fitted(control.Natural),
		when: control.NewNote(""), value: control.NewHeading(""), decimal: control.NewNote("").Fitted(control.Natural),
		busy:    control.NewNote("Pause (Space) to see where this square's chance comes from."),
		working: newWorking(session), prediction: newPrediction(session), history: newSquareHistory(session),
	}
	i.value.TextSize = 24
	i.direction = control.NewSegments(forwardNames, func(n int) { session.Inspector.SetOnward(n == 1) })
	i.predict = control.NewButton("Predict the next move", control.Link, session.Inspector.Predict)
	i.numbers = control.Column(0, i.when, control.Row(8, control.Grow(i.value), i.decimal))
	i.explained = control.Column(8, i.direction, i.working.Container, i.predict)
	i.panel = control.ScrollingPanel(control.Column(8,
		control.Row(6, control.Grow(i.title), i.name,
			control.NewIconButton(control.IconClose, "Close (I)", func() { session.Select(nil) })),
		i.numbers, i.busy, i.explained, i.prediction.Container, control.Grow(i.history.Container),
	))
	session.Listen(state.SelectionChanged|state.SceneChanged|state.PositionChanged|state.ViewChanged|state.SettingsChanged, i.update)
	return i
}

func (i *inspector) content() fyne.CanvasObject { return i.panel }

func (i *inspector) commands() []command {
	inspector := i.session.Inspector
	return []command{
		{label: "Show where it goes", key: fyne.KeyG, checked: inspector.Onward, run: func() {
			i.session.MoveSelection(0, 0)
			inspector.SetOnward(!inspector.Onward())
		}},
		{label: "Predict the next move", key: fyne.KeyP, with: ctrl, run: inspector.Predict, enabled: inspector.CanPredict},
	}
}

func (i *inspector) update() {
	s, square := i.session, i.session.Selected()
	if square == nil || !s.OnHeatmap() {
		i.history.stop()
		i.prediction.update()
		return
	}
	readable := !s.Playback.Playing() || s.Playback.Rate() <= readableRate
	i.title.SetText("Square " + square.String())
	i.name.SetText(notation.ChessName(s.Result().Problem, *square))
	defer control.Enlarge(i.panel, panelScale(s))
	// Nothing rests on a hole or a target, so a forward walk gives it no history.
	rests := s.View() == state.Starts || s.Playback.Scene().Now.Board().Kind(*square) == engine.Open
	if control.SetVisible(i.history.Container, rests); rests {
		i.history.show(*square)
	} else {
		i.history.stop()
	}
	control.SetVisible(i.numbers, readable)
	control.SetVisible(i.busy, !readable)
	control.SetVisible(i.explained, readable && !s.Inspector.Predicting())
	control.SetVisible(i.predict, s.Inspector.CanPredict())
	i.prediction.update()
	if !readable {
		return
	}
	now := s.Inspector.Inspection()
	value, decimal := valueText(now.Working.Result), ""
	if rounded := now.Working.Result.Decimal(4); rounded.String() != value {
		decimal = rounded.Signed()
	}
	i.when.SetText(notation.Sentence(moveWords(s, now.Move)))
	i.value.SetText(value)
	i.decimal.SetText(decimal)
	direction, names := 0, forwardNames
	if s.View() == state.Starts {
		names = backwardNames
	}
	i.direction.SetNames(names)
	if s.Inspector.Onward() {
		direction = 1
	}
	i.direction.SetSelected(direction)
	i.working.show(now)
}

// inspectorArrows returns the arrows to draw on the heatmap.
func inspectorArrows(s *state.Session) []picture.Arrow {
	if s.Selected() == nil || s.Playback.Blends() || s.Inspector.Predicting() {
		return nil
	}
	var arrows []picture.Arrow
	add := func(from, to engine.Square) {
		if s.View() == state.Starts { // an arrow is a leap, and answers are passed against the leaps
			from, to = to, from
		}
		if from != to {
			arrows = append(arrows, picture.Arrow{From: from, To: to})
		}
	}
	now := s.Inspector.Inspection()
	if s.Inspector.Onward() {
		for _, share := range now.Spread.Shares {
			add(now.Square, share.To)
		}
		return arrows
	}
	for _, term := range now.Working.Terms {
		add(term.Square, now.Square)
	}
	return arrows
}
