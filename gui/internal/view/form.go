package view

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"knightwalk/engine"
	"knightwalk/gui/internal/notation"
	"knightwalk/gui/internal/state"
	"knightwalk/gui/internal/window/control"
)

// form is where the problem is typed.
type form struct {
	*fyne.Container
	editor                   *state.Editor
	size, moves, row, column *field
	pairs                    [2]pair
	hint                     *control.Label
	remedy                   *control.Button // the way out of a clash with holes or targets
	filling                  bool            // the fields are being set, not typed in
}

type field struct {
	*control.Field
	about engine.Field
	box   *control.Captioned
}

// A pair is two fields side by side, over the message for either.
type pair struct {
	fields  [2]*field
	message *control.Label
}

// newForm returns the form. paste may take text that is pasted into a field.
func newForm(session *state.Session, examples, rules fyne.CanvasObject, paste func(string) bool) *form {
	f := &form{editor: session.Editor, hint: control.NewSmallNote("")}
	add := func(name string, about engine.Field) *field {
		entry := control.NewNumberField(name)
		entry.OnChanged = func(string) { f.typed() }
		entry.OnSubmitted = func(string) { f.run() }
		entry.OnPaste = paste
		return &field{entry, about, control.NewCaptioned(name, entry)}
	}
	f.size, f.moves = add("Board size", engine.FieldSize), add("Moves", engine.FieldMoves)
	f.row, f.column = add("Start row", engine.FieldRow), add("Start column", engine.FieldColumn)
	f.pairs = [2]pair{newPair(f.size, f.moves), newPair(f.row, f.column)}
	f.remedy = control.NewLink("", f.takeRemedy)
	f.Container = control.Column(8,
		control.Row(0, control.Grow(control.NewHeading("Problem")), examples),
		f.pairs[0].object(), f.pairs[1].object(), f.hint, f.remedy, rules,
		control.NewButton("Run", control.Primary, f.run),
	)
	session.Listen(state.DraftChanged, f.update)
	return f
}

func newPair(left, right *field) pair {
	return pair{[2]*field{left, right}, control.NewErrorNote()}
}

func (p pair) object() fyne.CanvasObject {
	return control.Column(4, control.Row(control.Gap, control.Grow(p.fields[0].box.Container), control.Grow(p.fields[1].box.Container)), p.message)
}

// mark shows the errors that are about the pair's fields, and reports whether
// there were any.
func (p pair) mark(errs []*engine.InputError) bool {
	var messages []string
	for _, f := range p.fields {
		i := slices.IndexFunc(errs, func(e *engine.InputError) bool { return e.Field == f.about })
		if f.box.SetWrong(i >= 0); i >= 0 {
			messages = append(messages, notation.Sentence(errs[i].Message))
		}
	}
	p.message.SetOrHide(strings.Join(messages, "\n"))
	return len(messages) > 0
}

// run runs the problem, or else takes the user to the first bad field.
func (f *form) run() {
	if f.editor.Run() {
		return
	}
	_, errs := f.editor.Draft().Problem()
	for _, field := range []*field{f.size, f.moves, f.row, f.column} {
		if field.about == errs[0].Field {
			control.Focus(field.Field)
		}
	}
}

func (f *form) takeRemedy() {
	control.Focus(f.size.Field) // the link is about to go away
	f.editor.Revise(f.editor.Draft().Remedy().Change)
}

func (f *form) typed() {
	if !f.filling {
		f.editor.Type(notation.Fields{Size: f.size.Text, Moves: f.moves.Text, Row: f.row.Text, Column: f.column.Text})
	}
}

func (f *form) update() {
	draft := f.editor.Draft()
	f.filling = true
	f.size.Replace(draft.Size)
	f.moves.Replace(draft.Moves)
	f.row.Replace(draft.Row)
	f.column.Replace(draft.Column)
	f.filling = false

	p, errs := draft.Problem()
	above, below := f.pairs[0].mark(errs), f.pairs[1].mark(errs)
	hint, color := "Rows and columns count from 0.", control.ColorMuted
	if len(errs) > 0 && !above && !below { // the fault lies with the rules
		hint, color = notation.Sentence(errs[0].Message), theme.ColorNameError
	} else if name := notation.ChessName(p, p.Start); len(errs) == 0 && name != "" {
		hint = "Counted from 0. In chess, this is " + name + "."
	}
	f.hint.Set(hint, color)
	remedy := draft.Remedy().Label
	f.remedy.SetText(remedy)
	control.SetVisible(f.remedy, remedy != "")
	control.SetVisible(f.hint, !below && remedy == "")
}
