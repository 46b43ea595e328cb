package parse

import (
	"cmp"
	"slices"
	"strings"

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
	// tentativeCases count only if the text makes no call that says what it solves.
	tentativeCases []Case
	account        account
	work           int64 // squares × moves, over all cases
	steps          int64 // of the general moves
	stepWork       int64 // those × moves

	unchecked    []lineRange // of the cases that expect no answer
	rowAnswers   []*Claim    // those that no statement of their own tests
	rowTolerance tolerance   // for those
	hasExample   bool        // a case is a call, or stands under a heading

	err error // the first refusal, which ends the reading
	// tentativeErr refuses a tentative draft, and counts when tentativeCases do.
	tentativeErr error
	// strayErr refuses values that are too few for a problem, unless hasExample.
	strayErr error
	// answerAloneErr refuses an answer that follows no problem.
	answerAloneErr error
	// hint explains a text that turns out to hold no problem.
	hint error
}

func (c *collector) fail(err error) { c.err = cmp.Or(c.err, err) }

func (c *collector) count() int { return len(c.cases) + len(c.tentativeCases) }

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
		c.addCase(d)
	}
	*d = draft{}
}

func (c *collector) addCase(d *draft) {
	if !d.started() {
		if !d.tentative {
			c.answerAloneErr = cmp.Or(c.answerAloneErr, refuseLine(d.line, "this belongs to no problem; a problem needs n, k, row and column"))
		}
		return
	}
	if c.options.FromOne && !c.options.bareOnly && d.kind != kindCommand && d.kind != kindSaved {
		d.origin = 1
	}
	if d.tentative && !d.complete() && c.count() > 0 {
		return
	}
	c.options.override(d)
	found, err := d.toCase()
	switch {
	case d.tentative && !d.complete():
		c.hint = cmp.Or(c.hint, err)
	case d.tentative && err != nil:
		c.tentativeErr = cmp.Or(c.tentativeErr, err)
	case !d.complete() && d.isStray():
		c.passOverStray(d, err)
	case err != nil:
		c.fail(c.withHint(d, err))
	case d.kind == kindCommand && c.lastKind == kindNamed && len(c.cases) > 0 && c.cases[len(c.cases)-1].Problem.Equal(found.Problem):
		// It restates the problem above it, as in an exported workbook.
	case d.tentative:
		c.tentativeCases = append(c.tentativeCases, found)
		c.checkLimits(found)
	default:
		c.cases, c.lastKind = append(doubled(c.cases), found), d.kind
		c.account.add(d)
		c.hasExample = c.hasExample || d.isExample || d.isCall
		c.checkLimits(found)
	}
	if err == nil {
		c.review(d, found)
	}
}

// review notes what a sound problem's text may have meant otherwise.
func (c *collector) review(d *draft, found Case) {
	if d.has(keyPiece) {
		c.account.noteMirrored(d.values[keyPiece], found.Problem.Piece)
	}
	if found.Expected != nil && !d.isTested && !d.isExample {
		c.rowAnswers = append(c.rowAnswers, found.Expected)
	}
	if found.Expected == nil && d.kind != kindSaved && d.kind != kindCommand && d.kind != kindTable && !d.has(keyAnswer) {
		c.unchecked = append(c.unchecked, lineRange{found.Line, d.lastLine})
	}
}

// isStray reports whether a draft that is no problem may be a program's constants.
func (d *draft) isStray() bool {
	return d.kind == kindNamed && !d.isExample && d.repeated == "" && !d.has(keyExpected) && !d.has(keyOutput) && !d.has(keyAnswer)
}

// passOverStray leaves out values such as "STEPS = 60". Beside a whole example
// they do no harm, nor does one name in capitals beside any problem.
func (c *collector) passOverStray(d *draft, err error) {
	var names []string
	for _, e := range d.values {
		if e.name != "" {
			names = append(names, e.name)
			c.account.passOver(e.name)
		}
	}
	if c.hint = cmp.Or(c.hint, err); len(names) != 1 || len(names[0]) == 1 || names[0] != strings.ToUpper(names[0]) {
		c.strayErr = cmp.Or(c.strayErr, err)
	}
	if len(names) > 1 {
		c.account.note(d.line, "%s read, since they are not a whole problem", wereNot(names))
	}
}

// MaxSteps bounds the steps of several problems' general moves together. To lay
// one out takes as long as a hundred or more of its moves.
const MaxSteps = 2e9

// checkLimits holds the cases so far to the limits.
func (c *collector) checkLimits(found Case) {
	p := found.Problem.Finite()
	moves := max(p.Moves, 1) // even with none, the board is laid out
	if c.options.MovesOptional {
		moves = 1
	}
	c.work += int64(p.Rows*p.Columns) * int64(moves)
	steps := p.StepWork()
	c.steps, c.stepWork = c.steps+steps, c.stepWork+steps*int64(moves)
	switch {
	case c.count() > MaxCases:
		c.fail(refuseCount(found.Line))
	case c.work > engine.MaxWork:
		c.fail(refuseLine(found.Line, "squares × moves is limited to 1e11 over all the problems, and is %.4g by here; split the text",
			float64(c.work)))
	case c.steps > MaxSteps || c.stepWork > engine.MaxStepWork:
		c.fail(refuseLine(found.Line, "with these rules, squares × steps from a square is limited to 2e9 over all the problems, "+
			"and that × moves to 1e11; they are %.4g and %.4g by here; split the text", float64(c.steps), float64(c.stepWork)))
	}
}

func refuseCount(line int) error {
	return refuseLine(line, "a text is limited to %s problems, and this one has more", format.Grouped(MaxCases))
}

// withHint adds to a refusal the flags that would make sense of the values.
func (c *collector) withHint(d *draft, err error) error {
	refusal := atLine(0, err)
	if missing := d.missing(); d.kind == kindBare && len(missing) == 1 && len(d.order.sequence()) == perProblem && !c.options.bareOnly {
		return refuse(refusal.Field, "%v; if these three leave out the board's size, give --size, and an --order of the three, "+
			"as in --size 8 --order row,column,k", err)
	}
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
	if d.order.keys != usualOrder() || c.options.Order != (Order{}) || c.options.bareOnly {
		return err
	}
	for _, judge := range []Judge{geeksForGeeks(), baekjoon()} {
		other := *d
		for i, k := range judge.order.keys {
			other.values[k] = d.values[d.order.keys[i]]
		}
		flags := "--order " + judge.order.String()
		if judge.fromOne {
			other.origin, flags = 1, flags+" --from-one"
		}
		if _, stillBad := other.problem(); stillBad == nil {
			err = refuse(refusal.Field, "%v; for %s give %s", err, judge.Name, flags)
		}
	}
	return err
}

// reading returns what was collected, once the whole text has been scanned.
func (c *collector) reading() (Reading, error) {
	err := c.err
	if !c.hasExample {
		err = cmp.Or(c.strayErr, err)
	}
	if !c.account.kinds[kindCall] {
		err = cmp.Or(err, c.tentativeErr)
		if len(c.tentativeCases) > 0 {
			c.cases = append(c.cases, c.tentativeCases...)
			slices.SortStableFunc(c.cases, func(a, b Case) int { return cmp.Compare(a.Line, b.Line) })
			c.account.kinds[kindNamed] = true
		}
	}
	if err == nil && len(c.cases) == 0 {
		err = cmp.Or(c.hint, c.answerAloneErr, c.refuseEmpty())
	}
	if err = cmp.Or(err, c.answerAloneErr); err != nil {
		return Reading{Bare: c.account.bare}, err
	}
	for _, claim := range c.rowAnswers {
		claim.tolerance = cmp.Or(claim.tolerance, c.rowTolerance)
	}
	return Reading{Cases: c.cases, How: c.account.sentence(c.cases), Bare: c.account.bare}, nil
}

func (c *collector) refuseEmpty() error {
	if f := c.options.Flags; f.Size == nil && f.Start != nil {
		return refuse(engine.FieldSize, "no problem found in the text, and %s", missingSize)
	}
	return refuse(engine.FieldOther, "no problem found; write one as 3 2 0 0 or as n = 3, k = 2, row = 0, column = 0")
}

// doubled doubles a full slice. Left to itself, append grows a long one by a
// quarter, and the copying then takes longer than the reading.
func doubled[E Case | entry](s []E) []E {
	if len(s) < cap(s) {
		return s
	}
	return slices.Grow(s, len(s))
}
