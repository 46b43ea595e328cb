package view

import (
	"context"
	"io"
	"path/filepath"

	"fyne.io/fyne/v2"

	"knightwalk/gui/internal/export"
	"knightwalk/gui/internal/notation"
	"knightwalk/gui/internal/state"
	"knightwalk/gui/internal/window/control"
)

// files opens, saves and pastes problems.
type files struct {
	canvas  fyne.Canvas
	session *state.Session
	toast   *toast
	intake  *state.Intake
	strip   *arrivalStrip
}

func newFiles(window fyne.Window, session *state.Session, toast *toast, checker *checker) *files {
	f := &files{canvas: window.Canvas(), session: session, toast: toast, intake: session.Intake}
	f.intake.OnOutput = checker.openOn
	f.strip = newArrivalStrip(f.canvas, session, f.intake, f.exportList)
	window.SetOnDropped(func(_ fyne.Position, dropped []fyne.URI) { f.drop(dropped) })
	f.canvas.AddShortcut(&fyne.ShortcutPaste{}, func(fyne.Shortcut) { // when no field has the focus
		if f.canvas.Overlays().Top() == nil {
			f.paste()
		}
	})
	return f
}

// content is what goes above the views: how a text was read.
func (f *files) content() fyne.CanvasObject { return f.strip.Container }

func (f *files) open(path string) {
	f.stopPresenting()
	f.intake.Open(path)
}

// stopPresenting makes room for the strip, which may have an error to show.
func (f *files) stopPresenting() {
	if f.session.Presenting() {
		f.session.Present(false)
	}
}

func (f *files) drop(dropped []fyne.URI) {
	switch {
	case f.canvas.Overlays().Top() != nil:
		f.toast.say("Close the dialog, then drop the file again")
	case len(dropped) == 1:
		f.open(dropped[0].Path())
	default:
		f.toast.say("Drop one file at a time")
	}
}

func (f *files) paste() {
	text := fyne.CurrentApp().Clipboard().Content()
	if text == "" {
		f.toast.say("The clipboard holds no text. Copy a problem, such as 3 2 0 0")
		return
	}
	f.stopPresenting()
	f.intake.Paste(text)
}

// pasteInField takes text that is a whole problem, and reports whether it was.
func (f *files) pasteInField(text string) bool {
	if state.IsOneValue(text) {
		return false
	}
	f.intake.Paste(text)
	return true
}

// folder returns the folder of the file last opened or saved.
func (f *files) folder() string {
	if last := f.session.Settings().Recent[0]; last != "" {
		return state.StartingFolder(filepath.Dir(last))
	}
	return state.StartingFolder("")
}

// save writes the problem in the form, whether or not it has been run.
func (f *files) save() {
	p, errs := f.session.Editor.Draft().Problem()
	if len(errs) > 0 {
		control.Tell(f.canvas, "Correct the problem first", notation.Sentence(errs[0].Message)+".")
		return
	}
	saved := notation.Saved{Problem: p}
	if a := f.intake.Arrival(); a != nil && a.Chosen >= 0 && a.Cases[a.Chosen].Problem.Equal(p) {
		saved.Title, saved.Question = a.Title, a.Question
	}
	s := newSaver(f.canvas, f.session, "Save", f.folder(), state.FileName(p)+notation.Extension)
	s.written = func(path string) {
		f.session.ChangeSettings(func(all *state.Settings) { all.Recent.Add(path) })
		f.toast.say("Saved " + state.ShortPath(path))
	}
	s.showPlain("Save the problem", notation.Describe(p), notation.Extension,
		func(_ context.Context, w io.Writer, _ func(float64)) error { return saved.Write(w) })
}

func (f *files) hasList() bool { return f.intake.Arrival() != nil && f.intake.Arrival().IsList() }

func (f *files) hasSolvedList() bool { return f.hasList() && f.intake.Arrival().Solved() }

func (f *files) exportList() {
	rows := f.intake.Arrival().Rows
	newExportSaver(f.canvas, f.session, f.toast, "answers.csv").showPlain(
		"Export the list", notation.Count(len(rows), "problem")+" as CSV, each with its answer and verdict.", ".csv",
		func(_ context.Context, w io.Writer, _ func(float64)) error { return export.WriteList(w, rows) })
}

func (f *files) fileCommands() []command {
	return []command{
		{label: "Open…", key: fyne.KeyO, with: ctrl, run: func() { browseForFile(f.canvas, f.session, f.folder(), f.open) }},
		{label: "Open recent", items: f.recentCommands},
		{label: "Save…", key: fyne.KeyS, with: ctrl, run: f.save},
		{label: "Export the list…", key: fyne.KeyE, with: ctrl | fyne.KeyModifierShift, enabled: f.hasSolvedList, run: f.exportList},
	}
}

func (f *files) recentCommands() []command {
	recent := f.session.Settings().Recent
	var commands []command
	for _, path := range recent.Paths() {
		commands = append(commands, command{label: pathEnd(path), run: func() { f.open(path) }})
	}
	return groups(commands, []command{{
		label: "Clear this list", enabled: func() bool { return len(commands) > 0 },
		run: func() { f.session.ChangeSettings(func(all *state.Settings) { all.Recent = state.Recent{} }) },
	}})
}

func (f *files) editCommands() []command {
	return []command{
		{label: "Paste a problem", key: fyne.KeyV, with: ctrl | fyne.KeyModifierShift, run: f.paste},
		{label: "Read bare numbers as", items: func() []command {
			var commands []command
			for i, judge := range notation.Judges() {
				commands = append(commands, command{
					label: judge.String(), run: func() { f.intake.ReadAs(i) },
					checked: func() bool { return f.session.Settings().Judge == i },
				})
			}
			return commands
		}},
		{label: "Go to the list", key: fyne.KeyL, with: ctrl | fyne.KeyModifierShift, enabled: f.hasList, run: f.strip.focusList},
		{
			label: "Close what was read", key: fyne.KeyW, with: ctrl, run: f.intake.Dismiss,
			enabled: func() bool { return f.intake.Arrival() != nil },
		},
	}
}
