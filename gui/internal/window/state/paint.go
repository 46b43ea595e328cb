package state

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/parse"
)

// A Tool is what a click on the board does.
type Tool int

// The tools, in the order of the strip. HoleTool and TargetTool paint.
const (
	InspectTool Tool = iota
	StartTool
	HoleTool
	TargetTool
)

// String gives the tool's name in lower case, which is also what it paints.
func (t Tool) String() string { return [...]string{"inspect", "start", "hole", "target"}[t] }

// areas returns the list that a painting tool adds to.
func (d *Draft) areas(t Tool) *[]engine.Area {
	if t == HoleTool {
		return &d.Holes
	}
	return &d.Targets
}

// Painted returns the holes or the targets.
func (d Draft) Painted(t Tool) []engine.Area { return *d.areas(t) }

// Clear removes all of the holes, or all of the targets.
func (d *Draft) Clear(t Tool) { *d.areas(t) = nil }

// MakeClassic goes back to the classic rules, and keeps the four fields.
func (d *Draft) MakeClassic() { *d = Draft{Fields: d.Fields} }

func (d Draft) isPainted(t Tool, s engine.Square) bool {
	return slices.ContainsFunc(d.Painted(t), func(a engine.Area) bool { return a.Contains(s) })
}

// start returns the start square, unless the fields are at fault.
func (d Draft) start() (engine.Square, bool) {
	p, errs := d.Apply(engine.Problem{})
	return p.Start, len(errs) == 0
}

// StartsOnHole reports whether the draft's fault is a start on a hole.
func (d Draft) StartsOnHole() bool {
	start, ok := d.start()
	return ok && d.isPainted(HoleTool, start)
}

// The methods below never write into a list of areas, which copies of the draft
// may share, and change nothing when they refuse.

func (d *Draft) moveStart(s engine.Square) error {
	if d.isPainted(HoleTool, s) {
		return fmt.Errorf("%v is a hole, so the walk cannot start there. Choose another square", s)
	}
	d.Row, d.Column = strconv.Itoa(s.Row), strconv.Itoa(s.Column)
	return nil
}

// paint adds an area as one entry, which replaces those that lie inside it.
func (d *Draft) paint(t Tool, area engine.Area) error {
	area = area.Ordered()
	other := HoleTool
	if t == HoleTool {
		other = TargetTool
		if start, ok := d.start(); ok && area.Contains(start) {
			return fmt.Errorf("the walk starts on %v, so that cannot be a hole. Move the start first", start)
		}
	}
	for _, a := range d.Painted(other) {
		if shared, ok := overlap(a, area); ok {
			return fmt.Errorf("%v is a %v, so it cannot be a %v too. Remove the %[2]v first", shared.From, other, t)
		}
	}
	if slices.ContainsFunc(d.Painted(t), func(a engine.Area) bool { return covers(a, area) }) {
		return nil
	}
	kept := slices.DeleteFunc(slices.Clone(d.Painted(t)), func(a engine.Area) bool { return covers(area, a) })
	return d.replace(t, append(kept, area))
}

// erase cuts an area out of the entries, each of which may fall into four.
func (d *Draft) erase(t Tool, area engine.Area) error {
	var kept []engine.Area
	for _, a := range d.Painted(t) {
		kept = appendOutside(kept, a, area)
	}
	return d.replace(t, kept)
}

var errTooMany = errors.New("that would pass the limit of " + format.Grouped(engine.MaxAreas) +
	" holes and targets. Use rectangles: each counts as one")

func (d *Draft) replace(t Tool, areas []engine.Area) error {
	if len(d.Holes)+len(d.Targets)-len(d.Painted(t))+len(areas) > engine.MaxAreas {
		return errTooMany
	}
	*d.areas(t) = areas
	return nil
}

func only(s engine.Square) engine.Area { return engine.Area{From: s, To: s} }

func covers(outer, inner engine.Area) bool {
	return outer.Contains(inner.From) && outer.Contains(inner.To)
}

// overlap returns the squares that two areas share, if there are any.
func overlap(a, b engine.Area) (engine.Area, bool) {
	a, b = a.Ordered(), b.Ordered()
	return rectangle(max(a.From.Row, b.From.Row), max(a.From.Column, b.From.Column), min(a.To.Row, b.To.Row), min(a.To.Column, b.To.Column))
}

// rectangle returns the area within four edges, and whether it has any square.
func rectangle(top, left, bottom, right int) (engine.Area, bool) {
	area := engine.Area{From: engine.Square{Row: top, Column: left}, To: engine.Square{Row: bottom, Column: right}}
	return area, top <= bottom && left <= right
}

// appendOutside appends the parts of a that lie above, beside and below a cut.
func appendOutside(dst []engine.Area, a, cut engine.Area) []engine.Area {
	cut, ok := overlap(a, cut)
	if !ok {
		return append(dst, a)
	}
	a = a.Ordered()
	add := func(part engine.Area, exists bool) {
		if exists {
			dst = append(dst, part)
		}
	}
	add(rectangle(a.From.Row, a.From.Column, cut.From.Row-1, a.To.Column))
	add(rectangle(cut.From.Row, a.From.Column, cut.To.Row, cut.From.Column-1))
	add(rectangle(cut.From.Row, cut.To.Column+1, cut.To.Row, a.To.Column))
	add(rectangle(cut.To.Row+1, a.From.Column, a.To.Row, a.To.Column))
	return dst
}

// A Remedy is one change that settles a clash between the fields and what is
// painted. It is offered, and never made unasked.
type Remedy struct {
	Label  string
	Change func(*Draft)
}

// Remedy returns the way out of a board too small for what is painted, or of a
// start on a hole. Otherwise it returns the zero Remedy.
func (d Draft) Remedy() Remedy {
	rows, columns, err := parse.ParseSize(d.Size)
	if err != nil {
		return Remedy{}
	}
	board, _ := rectangle(0, 0, rows-1, columns-1)
	if slices.ContainsFunc(slices.Concat(d.Holes, d.Targets), func(a engine.Area) bool { return !covers(board, a) }) {
		return Remedy{"Remove what does not fit", func(d *Draft) { d.Holes, d.Targets = inside(d.Holes, board), inside(d.Targets, board) }}
	}
	if start, _ := d.start(); d.StartsOnHole() && d.erase(HoleTool, only(start)) == nil {
		return Remedy{"Remove that hole", func(e *Draft) { e.Holes = d.Holes }}
	}
	return Remedy{}
}

func inside(areas []engine.Area, board engine.Area) []engine.Area {
	var kept []engine.Area
	for _, a := range areas {
		if part, ok := overlap(a, board); ok {
			kept = append(kept, part)
		}
	}
	return kept
}
