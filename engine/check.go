package engine

import (
	"fmt"
	"strconv"
)

// The limits on a problem.
const (
	MaxSide  = 2000      // rows, and columns
	MaxMoves = 1_000_000 // also, squares × moves is at most MaxWork
	MaxWork  = 1e11
	MaxLeaps = 64     // leaps in a piece
	MaxReach = 16     // squares that a leap covers along an axis
	MaxAreas = 10_000 // holes and targets together
)

// A Field names the part of a problem that an [InputError] is about.
type Field int

// The parts of a problem. FieldOther is for an argument that is none of them.
const (
	FieldOther Field = iota
	FieldSize
	FieldMoves
	FieldRow
	FieldColumn
	FieldPiece
	FieldEdge
	FieldHoles
	FieldTargets
)

// An InputError refuses a request that is malformed or past a limit. Its
// message names the value given and what is allowed.
type InputError struct {
	Field   Field
	Message string
}

func (e *InputError) Error() string { return e.Message }

func refuse(field Field, format string, args ...any) error {
	return &InputError{Field: field, Message: fmt.Sprintf(format, args...)}
}

// refuseZero is the error of work asked of a value that nothing has made.
func refuseZero(name, makers string) error {
	return refuse(FieldOther, "the zero %s has no problem to work on; begin with %s", name, makers)
}

// grouped writes a whole number with commas between its thousands.
func grouped(n int) string {
	text := strconv.Itoa(n)
	for i := len(text) - 3; i > 0 && text[i-1] != '-'; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// Check returns an [*InputError] if p is malformed or past a limit. Every
// function that takes a Problem checks it before any work.
func (p Problem) Check() error {
	for _, side := range []int{p.Rows, p.Columns} {
		if side < 1 || side > MaxSide {
			return refuse(FieldSize, "board size must be 1 to 2,000, not %s", grouped(side))
		}
	}
	if p.Moves < 0 || p.Moves > MaxMoves {
		return refuse(FieldMoves, "moves must be 0 to 1,000,000, not %s", grouped(p.Moves))
	}
	if most := int64(MaxWork) / int64(p.Rows*p.Columns); int64(p.Moves) > most {
		return refuse(FieldMoves, "moves must be 0 to %s on this board, not %s: squares × moves is limited to 1e11",
			grouped(int(most)), grouped(p.Moves))
	}
	if p.Start.Row < 0 || p.Start.Row >= p.Rows {
		return refuse(FieldRow, "row must be 0 to %s on this board, not %s; rows count from 0", grouped(p.Rows-1), grouped(p.Start.Row))
	}
	if p.Start.Column < 0 || p.Start.Column >= p.Columns {
		return refuse(FieldColumn, "column must be 0 to %s on this board, not %s; columns count from 0",
			grouped(p.Columns-1), grouped(p.Start.Column))
	}
	if p.Edge < Fall || p.Edge > Wrap {
		return refuse(FieldEdge, "edge rule must be fall, legal, stay or wrap, not %d", int(p.Edge))
	}
	return p.checkAreas()
}

func (p Problem) checkAreas() error {
	if n := len(p.Holes) + len(p.Targets); n > MaxAreas {
		return refuse(FieldHoles, "holes and targets are limited to 10,000 entries, not %s; a rectangle is one entry", grouped(n))
	}
	if err := p.checkInside(FieldHoles, "hole", p.Holes); err != nil {
		return err
	}
	if err := p.checkInside(FieldTargets, "target", p.Targets); err != nil {
		return err
	}
	for _, hole := range p.Holes {
		if hole.Contains(p.Start) {
			return refuse(FieldHoles, "the start %v is on a hole; move the start or remove the hole", p.Start)
		}
		hole = hole.Ordered()
		for _, target := range p.Targets {
			target = target.Ordered()
			corner := Square{max(hole.From.Row, target.From.Row), max(hole.From.Column, target.From.Column)}
			if corner.Row <= min(hole.To.Row, target.To.Row) && corner.Column <= min(hole.To.Column, target.To.Column) {
				return refuse(FieldTargets, "square %v is both a hole and a target; it can be only one", corner)
			}
		}
	}
	return nil
}

func (p Problem) checkInside(field Field, name string, areas []Area) error {
	for _, a := range areas {
		for _, s := range []Square{a.From, a.To} {
			if !p.Contains(s) {
				return refuse(field, "%s %v is off the board: rows run from 0 to %s and columns from 0 to %s",
					name, s, grouped(p.Rows-1), grouped(p.Columns-1))
			}
		}
	}
	return nil
}

// checkAdvance refuses to go back from a move, or past the problem's last.
func (b *Board) checkAdvance(from, moves int) error {
	if left := b.problem.Moves - from; moves < 0 || moves > left {
		return refuse(FieldMoves, "moves must be 0 to %s from this frame, not %s", grouped(left), grouped(moves))
	}
	return nil
}
