package parse

import (
	"slices"
	"strconv"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
)

// Options says how to read a text. The zero Options reads it as it stands.
type Options struct {
	Order         Order // of values that have no names
	FromOne       bool  // the text counts rows and columns from 1
	Flags         Flags
	MovesOptional bool // a problem without moves has 0

	// bareOnly keeps Order and FromOne from any text but bare numbers.
	bareOnly bool
}

// Flags holds the flags that state a problem, as typed; one that was not given
// is nil. Each replaces what a text says, and counts from 0.
type Flags struct {
	Size, Moves, Start, Piece, Edge *string
	Holes, Targets, Traps, Walls    []string
}

const missingSize = "the board size is missing: give --size, from 1 to 2,000"

// AreWhole reports whether the flags are meant to state the problem without a
// text: they give a size, and no order that leaves the size to them.
func (o Options) AreWhole() bool {
	return o.Flags.Size != nil && (slices.Contains(o.Order.sequence(), keySize) || o.Flags.Start != nil && o.Flags.Moves != nil)
}

// Reading returns the problem that the flags state alone, without a text, as a
// reading of one case.
func (o Options) Reading() (Reading, error) {
	p, err := o.Problem()
	var a account
	if err == nil && o.Flags.Piece != nil {
		a.noteMirrored(entry{text: typed(*o.Flags.Piece)}, p.Piece)
	}
	return Reading{Cases: []Case{{Problem: p}}, Notes: a.notes}, err
}

// Problem returns the problem that the flags state alone, without a text.
func (o Options) Problem() (engine.Problem, error) {
	if o.FromOne {
		return engine.Problem{}, refuse(engine.FieldOther, "--from-one is for a text or file; flags always count rows and columns from 0")
	}
	var d draft
	o.override(&d)
	switch {
	case !d.hasSize():
		return engine.Problem{}, refuse(engine.FieldSize, missingSize)
	case !d.has(keyMoves):
		return engine.Problem{}, refuse(engine.FieldMoves, "the number of moves is missing: give --moves, from 0 to 1,000,000")
	case !d.hasStart():
		return engine.Problem{}, refuse(engine.FieldRow, "the start is missing: give --start, as row,column such as 0,0 or a chess name such as a1")
	}
	return d.problem()
}

// override lays the flags over a draft.
func (o Options) override(d *draft) {
	f := o.Flags
	if f.Size != nil {
		d.values[keyRows], d.values[keyColumns] = entry{}, entry{}
	}
	if f.Start != nil {
		d.values[keyRow], d.values[keyColumn] = entry{}, entry{}
	}
	for k, text := range [...]*string{keySize: f.Size, keyMoves: f.Moves, keyStart: f.Start, keyPiece: f.Piece, keyEdge: f.Edge} {
		if text != nil {
			d.set(key(k), entry{text: typed(*text)})
		}
	}
	for i, texts := range [...][]string{f.Holes, f.Targets, f.Traps, f.Walls} {
		if k := keyHoles + key(i); texts != nil {
			d.set(k, entry{})
			*d.list(k) = nil
			for _, text := range texts {
				d.addToList(k, entry{text: typed(text)})
			}
		}
	}
	if o.MovesOptional && !d.has(keyMoves) {
		d.set(keyMoves, entry{text: "0"})
	}
}

// Fields holds the text of the form's four fields.
type Fields struct{ Size, Moves, Row, Column string }

// FieldsOf returns the fields that state p's size, moves and start. The size may
// be "endless", and the row and column both "any".
func FieldsOf(p engine.Problem) Fields {
	if p.AnyStart {
		return Fields{format.SizeText(p), strconv.Itoa(p.Moves), format.AnyStart, format.AnyStart}
	}
	return Fields{format.SizeText(p), strconv.Itoa(p.Moves), strconv.Itoa(p.Start.Row), strconv.Itoa(p.Start.Column)}
}

// Apply returns p with the size, moves and start that the fields give; p
// supplies the rules, but not Endless or AnyStart. If any field is bad it returns p unchanged, and one short
// message for each bad field.
func (f Fields) Apply(p engine.Problem) (engine.Problem, []*engine.InputError) {
	var d draft
	d.set(keySize, entry{text: typed(f.Size)})
	d.set(keyMoves, entry{text: typed(f.Moves)})
	d.set(keyRow, entry{text: typed(f.Row)})
	d.set(keyColumn, entry{text: typed(f.Column)})
	b := builder{problem: p, brief: true}
	b.build(&d)
	q := b.problem
	if rows, columns := extent(q); q.Rows > 0 && (rows > q.Rows || columns > q.Columns) {
		b.refusals = slices.Insert(b.refusals, 0,
			refuse(engine.FieldSize, "board size must be at least %d×%d to hold the %s", rows, columns, marks(q)))
	}
	if len(b.refusals) > 0 {
		return p, b.refusals
	}
	if !q.AnyStart && slices.ContainsFunc(q.Holes, func(a engine.Area) bool { return a.Contains(q.Start) }) {
		return p, []*engine.InputError{refuse(engine.FieldRow, "the start %v is on a hole; choose another square", q.Start)}
	}
	if err := q.Check(); err != nil {
		return p, []*engine.InputError{atLine(0, err)}
	}
	return q, nil
}

// extent returns the smallest board that holds p's holes, targets, traps and walls.
func extent(p engine.Problem) (rows, columns int) {
	areas := slices.Concat(p.Holes, p.Targets, p.Traps)
	for _, w := range p.Walls {
		areas = append(areas, engine.Area{From: w.A, To: w.B})
	}
	for _, a := range areas {
		corner := a.Ordered().To
		rows, columns = max(rows, corner.Row+1), max(columns, corner.Column+1)
	}
	return rows, columns
}

func marks(p engine.Problem) string {
	var names []string
	for i, count := range []int{len(p.Holes), len(p.Targets), len(p.Traps), len(p.Walls)} {
		if count > 0 {
			names = append(names, (keyHoles + key(i)).String())
		}
	}
	return listed(names)
}
