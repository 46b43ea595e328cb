package parse

import (
	"cmp"
	"slices"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
)

// A collector gathers values into drafts, and drafts into cases. A draft stays
// open until the next begins, because its answers may follow it.
type collector struct {
	options  Options
	draft    draft
	cases    []Case
	lastKind kind
	// looseCases count only if the text makes no call that says what it solves.
	looseCases []Case
	account    account
	work       int64 // squares × moves, over all cases

	err error // the first refusal, which ends the reading
	// looseErr refuses a loose draft, and counts when looseCases do.
	looseErr error
	// orphanErr refuses an answer that follows no problem.
	orphanErr error
	// hint explains a text that turns out to hold no problem.
	hint error
}

func (c *collector) fail(err error) { c.err = cmp.Or(c.err, err) }

func (c *collector) count() int { return len(c.cases) + len(c.looseCases) }

// begin ends the open draft, unless it holds only what stood before its problem.
func (c *collector) begin() {
	if c.draft.started() {
		c.finish()
	}
}

// finish turns the open draft into a case.
func (c *collector) finish() {
	d := &c.draft
	if d.line != 0 && c.err == nil {
		c.judge(d)
	}
	*d = draft{}
}

func (c *collector) judge(d *draft) {
	if !d.started() {
		if !d.loose {
			c.orphanErr = cmp.Or(c.orphanErr, refuseLine(d.line, "this belongs to no problem; a problem needs n, k, row and column"))
		}
		return
	}
	if c.options.FromOne && !c.options.bareOnly && d.kind != kindCommand && d.kind != kindSaved {
		d.origin = 1
	}
	if d.loose && !d.complete() && c.count() > 0 {
		return
	}
	c.options.override(d)
	found, err := d.toCase()
	switch {
	case d.loose && !d.complete():
		c.hint = cmp.Or(c.hint, err)
	case d.loose && err != nil:
		c.looseErr = cmp.Or(c.looseErr, err)
	case err != nil:
		c.fail(c.advised(d, err))
	case d.kind == kindCommand && c.lastKind == kindNamed && len(c.cases) > 0 && c.cases[len(c.cases)-1].Problem.Equal(found.Problem):
		// It restates the problem above it, as in an exported workbook.
	case d.loose:
		c.looseCases = append(c.looseCases, found)
		c.tally(found)
	default:
		c.cases, c.lastKind = append(withRoom(c.cases), found), d.kind
		c.account.add(d)
		c.tally(found)
	}
}

// tally holds the cases so far to the limits.
func (c *collector) tally(found Case) {
	p := found.Problem
	moves := max(p.Moves, 1) // even with none, the board is laid out
	if c.options.MovesOptional {
		moves = 1
	}
	c.work += int64(p.Rows*p.Columns) * int64(moves)
	switch {
	case c.count() > MaxCases:
		c.fail(refuseCount(found.Line))
	case c.work > engine.MaxWork:
		c.fail(refuseLine(found.Line, "squares × moves is limited to 1e11 over all the problems, and is %.4g by here; split the text",
			float64(c.work)))
	}
}

func refuseCount(line int) error {
	return refuseLine(line, "a text is limited to %s problems, and this one has more", format.Grouped(MaxCases))
}

// advised adds to the refusal of a start how another judge might have meant it.
func (c *collector) advised(d *draft, err error) error {
	refusal := atLine(0, err)
	if refusal.Field != engine.FieldRow && refusal.Field != engine.FieldColumn || !d.has(keyRow) || d.origin != 0 {
		return err
	}
	if d.order != (Order{}) {
		err = refuse(refusal.Field, "%v (the numbers were read as %s)", err, d.order.words())
	}
	shifted := *d
	shifted.origin = 1
	if _, stillBad := shifted.problem(); stillBad == nil && !c.options.bareOnly {
		err = refuse(refusal.Field, "%v; --from-one reads a text that counts from 1", err)
	}
	return err
}

// reading returns what was collected, once the whole text has been scanned.
func (c *collector) reading() (Reading, error) {
	err := c.err
	if !c.account.kinds[kindCall] {
		err = cmp.Or(err, c.looseErr)
		if len(c.looseCases) > 0 {
			c.cases = append(c.cases, c.looseCases...)
			slices.SortStableFunc(c.cases, func(a, b Case) int { return cmp.Compare(a.Line, b.Line) })
			c.account.kinds[kindNamed] = true
		}
	}
	if err == nil && len(c.cases) == 0 {
		err = cmp.Or(c.hint, c.orphanErr, c.refuseEmpty())
	}
	if err = cmp.Or(err, c.orphanErr); err != nil {
		return Reading{Bare: c.account.bare}, err
	}
	return Reading{Cases: c.cases, How: c.account.sentence(c.cases), Bare: c.account.bare}, nil
}

func (c *collector) refuseEmpty() error {
	if f := c.options.Flags; f.Size == nil && f.Start != nil {
		return refuse(engine.FieldSize, "no problem found in the text, and %s", missingSize)
	}
	return refuse(engine.FieldOther, "no problem found; write one as 3 2 0 0 or as n = 3, k = 2, row = 0, column = 0")
}

// withRoom doubles a full slice. Left to itself, append grows a long one by a
// quarter, and the copying then takes longer than the reading.
func withRoom[E Case | entry](s []E) []E {
	if len(s) < cap(s) {
		return s
	}
	return slices.Grow(s, len(s))
}
