package parse

import "knightwalk/engine"

// A Case is one problem of a text, with the answers that the text gives.
type Case struct {
	Problem engine.Problem
	Line    int // where the problem starts
	// Expected is the answer that the text calls right, or nil. Output is the
	// learner's own, and is nil unless the text sets it beside an expected one.
	Expected, Output *Claim
}

// toCase checks a finished draft.
func (d *draft) toCase() (Case, error) {
	if !d.complete() {
		if d.repeated != "" {
			return Case{}, refuseLine(d.line, "%s is given twice, and a second problem would lack %s", d.repeated, listed(d.missing()))
		}
		if d.order != (Order{}) {
			count := map[int]string{3: "three", 4: "four"}[len(d.order.sequence())]
			return Case{}, refuseLine(d.line, "missing %s; a problem is %s numbers: %s", listed(d.missing()), count, d.order.words())
		}
		return Case{}, refuseLine(d.line, "missing %s", listed(d.missing()))
	}
	if e := d.values[keyUnclear]; e.given {
		return Case{}, refuseLine(e.line, "%s could be the moves or a side of the board; write k for moves, and a size as 8x50", e.name)
	}
	p, err := d.problem()
	if err != nil {
		return Case{}, err
	}
	if err := d.checkAgreement(p); err != nil {
		return Case{}, err
	}
	found := Case{Problem: p, Line: d.line}
	// Of the answers given, the first in this order is the expected one.
	for _, k := range []key{keyExpected, keyAnswer, keyOutput} {
		e := d.values[k]
		if isBlank(e.text) || k == keyAnswer && (isVerdict(e.text) || e.text[0] == '<') { // a bound, in an exported list
			continue
		}
		claim, err := ParseClaim(e.text)
		if err != nil {
			return Case{}, atLine(e.line, err)
		}
		if claim.Line = e.line; found.Expected == nil {
			claim.tolerance = d.tolerance
			found.Expected = &claim
		} else {
			found.Output = &claim
		}
	}
	return found, nil
}

// checkAgreement refuses a size or a start that is given in two ways that differ.
func (d *draft) checkAgreement(p engine.Problem) error {
	for _, ways := range [][3]key{{keySize, keyRows, keyColumns}, {keyStart, keyRow, keyColumn}} {
		if !d.has(ways[0]) || !d.has(ways[1]) && !d.has(ways[2]) {
			continue
		}
		other := *d
		other.values[ways[0]] = entry{}
		if q, err := other.problem(); err != nil || !p.Equal(q) {
			return refuseLine(d.line, "give either %v, or %v and %v; here they do not agree", ways[0], ways[1], ways[2])
		}
	}
	return nil
}
