package engine

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strconv"
)

// The limits on a problem.
const (
	MaxSide  = 2000      // rows, and columns
	MaxMoves = 1_000_000 // also, squares × moves is at most MaxWork
	MaxWork  = 1e11
	MaxLeaps = 64     // leaps in a piece
	MaxReach = 16     // squares that a leap covers along an axis
	MaxAreas = 10_000 // holes, targets and traps together
	MaxWalls = 100_000

	maxWeight  = 1e15      // the sum of a piece's weights, as whole numbers in lowest terms
	MaxEndless = 1_000_000 // how far from 0 a row or column of an endless board may be
)

// The further limits on a problem whose finite form [Problem.IsGeneral].
const (
	maxSteps    = 5e7  // [Problem.StepWork]
	MaxStepWork = 1e11 // that × moves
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
	FieldTraps
	FieldWalls
)

// An InputError refuses a request that is malformed or past a limit. Its
// message names the value given and what is allowed.
type InputError struct {
	Field   Field
	Message string
}

// Error returns the message.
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
	if p.Endless {
		return p.checkEndless()
	}
	for _, check := range []func(Problem) error{
		Problem.checkSize, Problem.checkMoves, Problem.checkWork, Problem.checkStart, Problem.checkRule, Problem.checkMarks,
	} {
		if err := check(p); err != nil {
			return err
		}
	}
	return nil
}

func (p Problem) checkSize() error {
	for _, side := range []int{p.Rows, p.Columns} {
		if side < 1 || side > MaxSide {
			return refuse(FieldSize, "board size must be 1 to 2,000, not %s", grouped(side))
		}
	}
	return nil
}

func (p Problem) checkMoves() error {
	if p.Moves < 0 || p.Moves > MaxMoves {
		return refuse(FieldMoves, "moves must be 0 to 1,000,000, not %s", grouped(p.Moves))
	}
	return nil
}

func (p Problem) checkWork() error {
	most, limit := MaxWork/int64(p.Rows*p.Columns), "squares × moves is limited to 1e11"
	if steps := p.StepWork(); steps > 0 {
		squares, why := p.countedSquares(), ""
		if squares > p.Rows*p.Columns {
			why = fmt.Sprintf("; holes, targets, traps or walls cut up its rows, so it counts as %s squares", grouped(squares))
		}
		if steps > maxSteps {
			return refuse(FieldSize, "a %d×%d board is too large for these rules: squares × steps from a square is limited to 5e7, not %s × %s%s",
				p.Rows, p.Columns, grouped(squares), grouped(int(steps/int64(squares))), why)
		}
		most, limit = MaxStepWork/steps, "with these rules, squares × steps from a square × moves is limited to 1e11"+why
	}
	if int64(p.Moves) > most {
		return refuse(FieldMoves, "moves must be 0 to %s on this board, not %s: %s", grouped(int(most)), grouped(p.Moves), limit)
	}
	return nil
}

// StepWork returns the work of one move as the limits count it: the squares times
// [Problem.StepsPerSquare], or times 4 if that is more. A board whose rows are cut
// into short runs counts as up to 8 times its squares. It is 0 unless the finite
// form of p [Problem.IsGeneral].
func (p Problem) StepWork() int64 {
	const leastSteps = 4 // a square costs as much as these
	if p = p.Finite(); !p.IsGeneral() {
		return 0
	}
	return int64(p.countedSquares()) * int64(max(p.StepsPerSquare(), leastSteps))
}

// countedSquares returns how many squares a finite board counts as. The general
// move stores and adds a run of like squares at once, for the cost of 8 squares.
func (p Problem) countedSquares() int {
	const squaresPerRun = 8
	runs, whole := len(p.Walls), p.finiteBox()
	for _, m := range p.marks() {
		for _, a := range m.areas {
			if part, ok := whole.overlap(a.Ordered()); ok && part.columns() < p.Columns {
				runs += 2 * part.rows()
			}
		}
	}
	return max(p.Rows*p.Columns, squaresPerRun*min(runs, p.Rows*p.Columns))
}

func (p Problem) checkStart() error {
	switch {
	case p.Endless:
		return p.checkInside(FieldRow, "the start", p.Start)
	case p.Start.Row < 0 || p.Start.Row >= p.Rows:
		return refuse(FieldRow, "row must be 0 to %s on this board, not %s; rows count from 0", grouped(p.Rows-1), grouped(p.Start.Row))
	case p.Start.Column < 0 || p.Start.Column >= p.Columns:
		return refuse(FieldColumn, "column must be 0 to %s on this board, not %s; columns count from 0",
			grouped(p.Columns-1), grouped(p.Start.Column))
	}
	return nil
}

func (p Problem) checkRule() error {
	switch {
	case p.Edge < Fall || p.Edge > Wrap:
		return refuse(FieldEdge, "edge rule must be fall, legal, stay or wrap, not %d", int(p.Edge))
	case p.Piece.slides != 0 && p.Edge != Legal:
		return refuse(FieldEdge, "a piece that slides stops at the edge, so its edge rule must be legal, not %v", p.Edge)
	}
	return nil
}

// marks are a problem's areas of one kind.
type marks struct {
	kind  Kind
	field Field
	name  string
	areas []Area
}

func (p Problem) marks() []marks {
	return []marks{{Hole, FieldHoles, "hole", p.Holes}, {Target, FieldTargets, "target", p.Targets}, {Trap, FieldTraps, "trap", p.Traps}}
}

// checkMarks checks the holes, targets, traps and walls.
func (p Problem) checkMarks() error {
	if n := len(p.Holes) + len(p.Targets); n > MaxAreas {
		return refuse(FieldHoles, "holes and targets are limited to 10,000 entries, not %s; a rectangle is one entry", grouped(n))
	} else if n += len(p.Traps); n > MaxAreas {
		return refuse(FieldTraps, "holes, targets and traps are limited to 10,000 entries, not %s; a rectangle is one entry", grouped(n))
	}
	all := p.marks()
	for _, m := range all {
		for _, a := range m.areas {
			if !p.Contains(a.From) || !p.Contains(a.To) {
				return p.checkInside(m.field, m.name, a.From, a.To)
			}
		}
	}
	return cmp.Or(p.checkRoomToStart(), checkApart(all[0], all[1]), checkApart(all[0], all[2]), checkApart(all[1], all[2]), p.checkWalls())
}

func (p Problem) checkRoomToStart() error {
	if !p.AnyStart {
		if slices.ContainsFunc(p.Holes, func(hole Area) bool { return hole.Contains(p.Start) }) {
			return refuse(FieldHoles, "the start %v is on a hole; move the start or remove the hole", p.Start)
		}
		return nil
	}
	for range p.squaresIn(slices.Concat(p.Holes, p.Traps), false) {
		return nil
	}
	return refuse(FieldHoles, "there is no square to start on: every one is a hole or a trap")
}

func checkApart(first, second marks) error {
	for _, a := range first.areas {
		a = a.Ordered()
		for _, b := range second.areas {
			if shared, ok := a.overlap(b.Ordered()); ok {
				return refuse(second.field, "square %v is both a %s and a %s; it can be only one", shared.From, first.name, second.name)
			}
		}
	}
	return nil
}

func (p Problem) checkWalls() error {
	if len(p.Walls) > MaxWalls {
		return refuse(FieldWalls, "walls are limited to 100,000, not %s", grouped(len(p.Walls)))
	}
	for _, w := range p.Walls {
		if err := p.checkInside(FieldWalls, "a wall's square", w.A, w.B); err != nil {
			return err
		}
		if both := (Area{w.A, w.B}).Ordered(); both.rows()+both.columns() != 3 {
			return refuse(FieldWalls, "a wall stands between two squares that share a side, but %v and %v are not side by side", w.A, w.B)
		}
	}
	return nil
}

func (p Problem) checkInside(field Field, name string, squares ...Square) error {
	for _, s := range squares {
		switch {
		case p.Contains(s):
		case p.Endless:
			return refuse(field, "%s %v is too far out: on an endless board, rows and columns run from -1,000,000 to 1,000,000", name, s)
		default:
			return refuse(field, "%s %v is off the board: rows run from 0 to %s and columns from 0 to %s",
				name, s, grouped(p.Rows-1), grouped(p.Columns-1))
		}
	}
	return nil
}

// mostThatFit returns the most moves that fit, given so many that do not.
func mostThatFit(moves int, fits func(moves int) bool) int {
	return sort.Search(moves, func(k int) bool { return !fits(k) }) - 1
}

// checkAdvance refuses to go back from a move, or past the problem's last.
func (b *Board) checkAdvance(from, moves int) error {
	if left := b.problem.Moves - from; moves < 0 || moves > left {
		return refuse(FieldMoves, "moves must be 0 to %s from this frame, not %s", grouped(left), grouped(moves))
	}
	return nil
}
