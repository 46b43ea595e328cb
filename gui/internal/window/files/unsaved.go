package files

import (
	"fmt"

	"fyne.io/fyne/v2"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/window/control"
	"knightwalk/gui/internal/window/menu"
)

// unsavedCommands returns the part of Open recent that brings paintings back.
func (f *Files) unsavedCommands() []menu.Command {
	var commands []menu.Command
	for _, p := range f.session.Unsaved() {
		commands = append(commands, menu.Command{Label: fmt.Sprintf("Unsaved: %.70s", format.Describe(p)), Run: func() { f.reopen(p) }})
	}
	if len(commands) == 0 {
		return nil
	}
	return append(commands, menu.Command{Label: "Forget the unsaved problems", Run: f.session.ForgetUnsaved})
}

func (f *Files) reopen(p engine.Problem) {
	f.stopPresenting()
	f.session.Editor.Load(p)
}

// ConfirmQuit calls quit, but asks first if a painting would be lost.
func (f *Files) ConfirmQuit(quit func()) {
	if f.asking {
		return
	}
	lost, cause := f.session.PaintingsAtRisk()
	if len(lost) == 0 {
		quit()
		return
	}
	var dialog *control.Dialog
	save := control.NewButton("Save…", control.Primary, func() {
		dialog.Close()
		if f.session.IsStale() || !f.session.Result().Problem.Equal(lost[0]) {
			f.reopen(lost[0])
		}
		f.save()
	})
	cancel := control.NewButton("Cancel", control.Plain, func() { dialog.Close() })
	words := "Knightwalk cannot keep it for next time: " + format.Describe(lost[0]) + "."
	if len(lost) > 1 {
		words += " Nor can it keep " + format.Count(len(lost)-1, "other") + " under Open recent."
	}
	dialog = control.NewDialog(f.canvas, "Save your painting before you quit?", fyne.NewSize(520, 0), control.Column(control.Padding,
		control.NewLabel(words), control.NewNote(format.Sentence(cause.Error())+"."),
		control.DialogFooter(control.Row(0, control.NewButton("Quit anyway", control.Plain, quit), control.Grow()), cancel, save),
	))
	f.asking, dialog.OnClosed = true, func() { f.asking = false }
	dialog.Open(save)
}
