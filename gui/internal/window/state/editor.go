package state

import (
	"slices"
	"strconv"

	"knightwalk/engine"
	"knightwalk/gui/internal/parse"
)

// undoDepth is how many changes can be undone.
const undoDepth = 200

// A Draft is a problem as it stands in the form, valid or not.
type Draft struct {
	parse.Fields
	Piece                 engine.Piece
	Edge                  engine.Edge
	Holes, Targets, Traps []engine.Area
	Walls                 []engine.Area // each is the two squares that it parts
}

func draftOf(p engine.Problem) Draft {
	d := Draft{Fields: parse.FieldsOf(p), Piece: p.Piece, Edge: p.Edge, Holes: p.Holes, Targets: p.Targets, Traps: p.Traps}
	for _, w := range p.Walls {
		d.Walls = append(d.Walls, parted(w))
	}
	return d
}

func parted(w engine.Wall) engine.Area { return engine.Area{From: w.A, To: w.B} }

// Rules returns a problem that has only the draft's rules.
func (d Draft) Rules() engine.Problem {
	p := engine.Problem{Piece: d.Piece, Edge: d.Edge, Holes: d.Holes, Targets: d.Targets, Traps: d.Traps}
	for _, a := range d.Walls {
		p.Walls = append(p.Walls, engine.Wall{A: a.From, B: a.To})
	}
	return p
}

// SetPiece changes the piece. One that slides brings the only edge rule that it takes.
func (d *Draft) SetPiece(piece engine.Piece) {
	if d.Piece = piece; piece.Slides() != 0 {
		d.Edge = piece.DefaultEdge()
	}
}

// Problem returns the problem that the draft states, or what is wrong with it.
func (d Draft) Problem() (engine.Problem, []*engine.InputError) { return d.Apply(d.Rules()) }

func (d Draft) equal(e Draft) bool { return d.Fields == e.Fields && d.Rules().Equal(e.Rules()) }

// An Editor holds the draft, and the history of changes to it.
type Editor struct {
	notifier *notifier
	run      func(p engine.Problem, keepPlace bool)
	loading  func(p engine.Problem)

	draft      Draft
	committed  Draft // the draft as it was last run; typing is not yet a change
	undo, redo []Draft
}

// Draft returns the form's contents.
func (e *Editor) Draft() Draft { return e.draft }

// Type records the text of the four fields. It runs nothing.
func (e *Editor) Type(fields parse.Fields) {
	if fields != e.draft.Fields {
		e.draft.Fields = fields
		e.notifier.notify(DraftChanged)
	}
}

// Run runs the draft from move 0, and reports whether it is valid.
func (e *Editor) Run() bool {
	e.commit()
	return e.apply(false)
}

// Load replaces the draft with a whole problem, and runs it.
func (e *Editor) Load(p engine.Problem) {
	e.loading(p)
	e.commit()
	e.draft = draftOf(p)
	e.Run()
}

// StartFrom moves the start, and runs.
func (e *Editor) StartFrom(s engine.Square) {
	e.draft.Row, e.draft.Column = strconv.Itoa(s.Row), strconv.Itoa(s.Column)
	e.Run()
}

// Revise changes the draft as one step that can be undone, and runs it without
// moving the playhead.
func (e *Editor) Revise(change func(*Draft)) {
	e.commit()
	e.change(change)
	e.commit()
	e.apply(true)
}

// Amend is Revise as part of the step before, such as the rest of a stroke.
func (e *Editor) Amend(change func(*Draft)) {
	e.change(change)
	e.committed = e.draft
	e.apply(true)
}

// change lets a function edit the draft without touching the history's slices.
func (e *Editor) change(change func(*Draft)) {
	for _, t := range Brushes() {
		*e.draft.areas(t) = slices.Clone(e.draft.Painted(t))
	}
	change(&e.draft)
}

// Undo takes back the last change, and runs what was there before.
func (e *Editor) Undo() { e.travel(&e.undo, &e.redo) }

// Redo makes the last undone change again.
func (e *Editor) Redo() { e.travel(&e.redo, &e.undo) }

func (e *Editor) travel(from, to *[]Draft) {
	e.commit()
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, e.draft)
		e.draft, e.committed, *from = (*from)[last], (*from)[last], (*from)[:last]
		e.apply(true)
	}
}

func (e *Editor) commit() {
	if !e.draft.equal(e.committed) {
		e.undo = append(e.undo[max(0, len(e.undo)+1-undoDepth):], e.committed)
		e.committed, e.redo = e.draft, nil
	}
}

func (e *Editor) apply(keepPlace bool) bool {
	p, errs := e.draft.Problem()
	if len(errs) == 0 {
		e.run(p, keepPlace)
	}
	e.notifier.notify(DraftChanged)
	return len(errs) == 0
}
