package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"knightwalk/engine"
	"knightwalk/gui/internal/notation"
	"knightwalk/gui/internal/picture"
	"knightwalk/gui/internal/state"
	"knightwalk/gui/internal/window/control"
)

const (
	transportWidth = 224
	readoutWidth   = 220
	// A narrower timeline leaves out the read-out, which repeats the caption.
	roomForReadout = 800
)

// timeline is the transport buttons, the scrubber and the read-out.
type timeline struct {
	session     *state.Session
	play, speed *control.Button
	loop        *control.Check
	transport   *fyne.Container
	scrubber    *pad
	hovered     *int
	readout     *drawing
	read        picture.Readout
}

func newTimeline(session *state.Session) fyne.CanvasObject {
	t, play := &timeline{session: session}, session.Playback
	t.play = control.NewIconButton(control.IconPlay, "Play (Space)", play.Toggle)
	t.play.Style = control.Round
	t.speed = control.NewMenuButton("", control.Quiet, func() []*fyne.MenuItem { return menuItems(speedCommands(session)) })
	t.speed.Align, t.speed.Shrinks = fyne.TextAlignLeading, true
	t.loop = control.NewCheck("Loop", func(on bool) { session.ChangeSettings(func(s *state.Settings) { s.Loop = on }) })
	t.transport = control.Column(4,
		control.Row(0,
			control.NewIconButton(control.IconFirst, "First move (Home)", func() { play.Seek(0) }), control.Grow(),
			control.NewIconButton(control.IconPrevious, "Previous move (PageUp)", func() { play.Step(-1) }), control.Grow(),
			t.play, control.Grow(),
			control.NewIconButton(control.IconNext, "Next move (PageDown)", func() { play.Step(1) }), control.Grow(),
			control.NewIconButton(control.IconLast, "Last move (End)", func() { play.Seek(session.Result().Problem.Moves) }),
		),
		control.Row(8, control.Grow(t.speed), t.loop),
	)
	t.scrubber = t.newScrubber()
	t.readout = newDrawing(control.ColorPanel, func(s picture.Surface, r picture.Rect) { t.read.Draw(s, palette(), r) })
	t.readout.describe = func() string { return t.read.Heading() }
	session.Listen(state.PositionChanged|state.SceneChanged|state.ProgressChanged|state.SettingsChanged|state.ViewChanged, t.update)
	return control.Panel(container.New(t, t.transport, t.scrubber, t.readout))
}

func (t *timeline) newScrubber() *pad {
	scrubber := newPad(control.ColorPanel, func(s picture.Surface, r picture.Rect) { t.curve().Draw(s, r) })
	moveAt := func(at picture.Point) int { return t.curve().MoveAt(scrubber.bounds(), at.X) }
	scrubber.onPress = func(at picture.Point) { t.session.Playback.Seek(moveAt(at)) }
	scrubber.onDrag = func(at picture.Point, _, _ float64) {
		t.hovered = nil
		scrubber.onPress(at)
	}
	scrubber.onHover = func(at *picture.Point) {
		if t.hovered = nil; at != nil {
			t.hovered = new(moveAt(*at))
		}
		scrubber.Refresh()
	}
	scrubber.describe = func() string { return "Timeline. " + t.read.Heading() }
	return scrubber
}

func (t *timeline) curve() picture.Curve {
	play := t.session.Playback
	answers := play.Tape().Answers()
	if t.session.Concealed() {
		answers = answers[:min(len(answers), play.Move()+1)]
	}
	return picture.Curve{
		Theme: palette(), Moves: play.Tape().Problem().Moves, Known: len(answers),
		At:    func(move int) engine.Chance { return answers[move] },
		Value: func(move int) notation.Number { return notation.NumberOf(answers[move], play.Tape().Problem(), move) },
		Log:   t.session.Settings().LogCurve, Position: play.Position(), Hovered: t.hovered,
	}
}

func (t *timeline) update() {
	play := t.session.Playback
	if play.Playing() {
		t.play.SetIcon(control.IconPause, "Pause (Space)")
	} else {
		t.play.SetIcon(control.IconPlay, "Play (Space)")
	}
	t.speed.SetText(speedText(play.Rate()))
	t.loop.SetChecked(t.session.Settings().Loop)
	t.scrubber.Refresh()
	if read := (picture.Readout{Frame: play.Scene().Now, Paused: !play.Playing()}); !read.Same(t.read) {
		t.read = read
		t.readout.Refresh()
	}
}

func (t *timeline) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (t *timeline) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const gap = 20
	all := picture.Rect{W: float64(size.Width), H: float64(size.Height)}.Inset(control.Padding, 8)
	left, rest := all.SplitLeft(transportWidth + gap)
	left.W -= gap
	placeAt(t.transport, left.Inset(0, 4))
	if control.SetVisible(t.readout, size.Width >= roomForReadout); t.readout.Visible() {
		var right picture.Rect
		rest, right = rest.SplitLeft(rest.W - readoutWidth)
		rest.W -= gap
		placeAt(t.readout, right)
	}
	placeAt(t.scrubber, rest)
}
