// Package view is the window. Each part has a file of its name, and files
// named part_aspect.go for its further jobs. The parts share a [state.Session];
// [Open] makes them, and hands each the few others that it calls.
package view

import (
	"fyne.io/fyne/v2"

	"knightwalk/gui/internal/notation"
	"knightwalk/gui/internal/state"
	"knightwalk/gui/internal/window/control"
)

// A Window is the app's one window. It holds its parts, and none of them holds it.
type Window struct {
	window  fyne.Window
	session *state.Session
	frame   *frame
	menus   *menuBar

	form      *form
	rules     *rules
	answer    *answer
	pages     *pages
	heat      *heatmap
	method    *methodPage
	inspector *inspector
	files     *files
	exporter  *exporter
	checker   *checker
	clipboard *clipboard
}

// Open builds the window for a session, ready to be shown.
func Open(app fyne.App, session *state.Session) *Window {
	followAppearance(app, session)
	name := app.Metadata().Name
	window := app.NewWindow(name)
	window.SetPadded(false)
	w := &Window{window: window, session: session}

	w.buildParts()
	window.SetContent(w.frame.Container)
	w.menus = &menuBar{window: window, menus: w.listMenus(app)}

	window.Canvas().SetOnTypedKey(w.typed)

	session.Listen(state.ResultChanged|state.DraftChanged|state.ViewChanged, func() { window.SetTitle(title(session, name)) })
	session.Listen(state.DraftChanged|state.ResultChanged|state.SettingsChanged|state.ViewChanged|state.SelectionChanged|state.OutlookChanged, w.menus.update)
	session.Listen(state.SelectionChanged|state.ViewChanged, w.arrange)
	runClock(session)
	window.Canvas().Focus(w.form.size.Field)
	return w
}

// buildParts makes the parts, each after those that it is given.
func (w *Window) buildParts() {
	c, session := w.window.Canvas(), w.session
	toast := newToast(session)
	w.clipboard = &clipboard{session, toast}
	w.checker = newChecker(c, session, w.clipboard)
	w.heat = newHeatmap(session)
	w.rules = newRules(c, session)
	w.exporter = newExporter(w.window, session, w.clipboard)
	w.files = newFiles(w.window, session, toast, w.checker)
	w.form = newForm(session, newExamples(c, session), w.rules.content(), w.files.pasteInField)
	w.method = newMethodPage(session)
	w.pages = newPages(session, w.heat, w.method, w.clipboard)
	w.inspector = newInspector(session)
	w.answer = newAnswer(session, answerActions{clipboard: w.clipboard, export: w.exporter.open, check: w.checker.open})
	w.frame = newFrame(
		newSidebar(w.form.Container, w.rules.content(), w.answer.Container),
		control.Column(8, newBanner(session), w.files.content(), control.Grow(w.pages.Container)),
		w.inspector.content(), newTimeline(session), toast.Container,
	)
}

// listMenus gathers the parts' commands under the headings of the menu bar.
func (w *Window) listMenus(app fyne.App) []menu {
	c, session := w.window.Canvas(), w.session
	quit := command{label: "Quit", key: fyne.KeyQ, with: ctrl, inDialogs: true, run: w.window.Close}
	focusForm := command{label: "Go to Board size", key: fyne.KeyL, with: ctrl, run: w.focusForm}
	return []menu{
		{"File", groups(w.files.fileCommands(), exampleCommands(c, session), w.exporter.fileCommands(), []command{quit})},
		{"Edit", groups(
			undoCommands(session.Editor, c), append(w.clipboard.commands(), w.exporter.copyCommands()...),
			append(w.files.editCommands(), focusForm),
		)},
		{"Rules", w.rules.commands()},
		{"View", groups(
			w.pages.commands(), append(lookCommands(session), w.answer.commands()...),
			[]command{submenu("Zoom", zoomCommands(w.heat.board)), submenu("Inspect a square", groups(squareCommands(session), w.inspector.commands()))},
			presentCommands(session),
		)},
		{"Method", w.method.commands()},
		{"Play", playCommands(session, w.form.run)},
		{"Help", groups(w.checker.commands(), helpCommands(app, c))},
	}
}

// arrange shows the panels that the session calls for.
func (w *Window) arrange() {
	s := w.session
	w.frame.set(panels{inspecting: s.Selected() != nil && s.OnHeatmap(), presenting: s.Presenting(), timed: s.View() != state.LongRun})
	if w.window.FullScreen() != s.Presenting() {
		w.window.SetFullScreen(s.Presenting())
	}
}

// Window returns Fyne's window.
func (w *Window) Window() fyne.Window { return w.window }

// OpenFile opens a saved or typed problem, or says why it cannot.
func (w *Window) OpenFile(path string) { w.files.open(path) }

// title gives the window's title, which carries only a valid, finished answer.
func title(session *state.Session, app string) string {
	r := session.Result()
	if _, errs := session.Editor.Draft().Problem(); len(errs) > 0 {
		return app
	}
	text := notation.Describe(r.Problem)
	if r.Answered() && !session.Concealed() {
		text += ": " + r.Answer().Decimal(shownDigits).String()
	}
	return text + " – " + app
}
