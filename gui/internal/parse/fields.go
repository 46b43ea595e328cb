package parse

import (
	"slices"
	"strconv"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
)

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
