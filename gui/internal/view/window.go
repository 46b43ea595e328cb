// Package view is the window: a file for each of its parts. The parts know the
// [state.Session] and not each other; [Open] wires them together.
package view

import (
	"time"

	"fyne.io/fyne/v2"

	"knightwalk/gui/internal/control"
	"knightwalk/gui/internal/state"
)

// A Window is the app's one window.
type Window struct {
	window  fyne.Window
	session *state.Session
	form    *form
	pages   *pages
	files   *files
	menus   *menuBar
}

// Open builds the window for a session, ready to be shown.
func Open(app fyne.App, session *state.Session) *Window {
	followAppearance(app, session)
	name := app.Metadata().Name
	window := app.NewWindow(name)
	window.SetPadded(false)
	w := &Window{window: window, session: session}

	toast := newToast(session)
	clipboard := &clipboard{session, toast}
	checker := newChecker(window.Canvas(), session, clipboard)
	heat := newHeatmap(session)
	rules := newRules(window.Canvas(), session)
	exporter := newExporter(window, session, clipboard)
	w.files = newFiles(window, session, toast, checker)
	w.form = newForm(session, newExamples(window.Canvas(), session), rules.content(), w.files.pasteInField)
	method := newMethodPage(session)
	w.pages = newPages(session, heat, method, clipboard)
	inspector := newInspector(session)
	answer := newAnswer(session, answerActions{clipboard: clipboard, export: exporter.open, check: checker.open})

	frame := newFrame(
		newSidebar(w.form.Container, rules.content(), answer.Container),
		control.Column(8, newBanner(session), w.files.content(), control.Grow(w.pages.Container)),
		inspector.content(), newTimeline(session), toast.Container,
	)
	window.SetContent(frame.Container)

	quit := command{label: "Quit", key: fyne.KeyQ, with: ctrl, inDialogs: true, run: window.Close}
	focusForm := command{label: "Go to Board size", key: fyne.KeyL, with: ctrl, run: w.focusForm}
	w.menus = &menuBar{window: window, menus: []menu{
		{"File", groups(w.files.fileCommands(), exampleCommands(window.Canvas(), session), exporter.fileCommands(), []command{quit})},
		{"Edit", groups(
			undoCommands(session.Editor, window.Canvas()), append(clipboard.commands(), exporter.copyCommands()...),
			append(w.files.editCommands(), focusForm),
		)},
		{"Rules", rules.commands()},
		{"View", groups(
			w.pages.commands(), append(lookCommands(session), answer.commands()...),
			[]command{submenu("Zoom", zoomCommands(heat.board)), submenu("Inspect a square", groups(squareCommands(session), inspector.commands()))},
			presentCommands(session),
		)},
		{"Method", method.commands()},
		{"Play", playCommands(session, w.form.run)},
		{"Help", groups(checker.commands(), helpCommands(app, window.Canvas()))},
	}}
	window.Canvas().SetOnTypedKey(w.typed)

	session.Listen(state.ResultChanged|state.DraftChanged|state.ViewChanged, func() { window.SetTitle(title(session, name)) })
	session.Listen(state.DraftChanged|state.ResultChanged|state.SettingsChanged|state.ViewChanged|state.SelectionChanged|state.OutlookChanged, w.menus.update)
	session.Listen(state.SelectionChanged|state.ViewChanged, func() {
		frame.set(panels{
			inspecting: session.Selected() != nil && session.OnHeatmap(), presenting: session.Presenting(),
			timed: session.View() != state.LongRun,
		})
		if window.FullScreen() != session.Presenting() {
			window.SetFullScreen(session.Presenting())
		}
	})
	runClock(session)
	window.Canvas().Focus(w.form.size.Field)
	return w
}

// Window returns Fyne's window.
func (w *Window) Window() fyne.Window { return w.window }

// OpenFile opens a saved or typed problem, or says why it cannot.
func (w *Window) OpenFile(path string) { w.files.open(path) }

func followAppearance(app fyne.App, session *state.Session) {
	var current *appTheme
	session.Listen(state.SettingsChanged, func() {
		if appearance := session.Settings().Appearance; current == nil || current.appearance != appearance {
			current = newTheme(appearance)
			app.Settings().SetTheme(current)
		}
	})
}

// runClock ticks the session before each frame, for as long as it needs that.
func runClock(session *state.Session) {
	var last time.Time // zero while stopped
	clock := &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever}
	clock.Tick = func(float32) {
		if last.IsZero() {
			return
		}
		// After a stall, such as the first frame, play on instead of jumping ahead.
		now := time.Now()
		elapsed := min(now.Sub(last), 250*time.Millisecond)
		last = now
		if session.Tick(elapsed); !session.NeedsTicks() {
			last = time.Time{}
			clock.Stop()
		}
	}
	session.Listen(state.PositionChanged|state.ResultChanged, func() {
		if last.IsZero() && session.NeedsTicks() {
			last = time.Now()
			clock.Start()
		}
	})
}

func (w *Window) focusForm() {
	if w.session.Presenting() {
		w.session.Present(false)
	}
	if w.window.Canvas().Size().Width < roomForBoth {
		w.session.Select(nil)
	}
	w.window.Canvas().Focus(w.form.size.Field)
	w.form.size.SelectAll()
}

// typed handles a key that the focused control, if any, had no use for.
func (w *Window) typed(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape {
		w.escape()
		return
	}
	name := key.Name
	switch {
	case w.window.Canvas().Overlays().Top() != nil:
		return
	case name == fyne.KeyReturn || name == fyne.KeyEnter:
		w.form.run()
		return
	case name == fyne.KeyLeft && !control.ShiftHeld():
		name = fyne.KeyPageUp
	case name == fyne.KeyRight && !control.ShiftHeld():
		name = fyne.KeyPageDown
	}
	w.menus.typed(name)
}

// escape backs out of one thing at a time.
func (w *Window) escape() {
	c, board := w.window.Canvas(), w.pages.current.focus()
	switch {
	case control.CloseTop(c):
	case w.session.IsBusy() && w.session.CancelWork():
	case w.session.Presenting():
		w.session.Present(false)
	case c.Focused() == board:
		w.session.Select(nil)
	default:
		c.Focus(board)
	}
}
