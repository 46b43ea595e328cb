package parse

import (
	"slices"

	"knightwalk/engine"
)

// A key says which part of a problem a value is.
type key uint8

const (
	keyNone key = iota
	keySize
	keyRows
	keyColumns
	keyMoves
	keyRow
	keyColumn
	keyStart
	keyPiece
	keyEdge
	keyHoles
	keyTargets
	keyTraps
	keyWalls
	keyExpected
	keyOutput
	keyAnswer  // the expected answer, unless another value is that
	keyUnclear // a name that could mean two things

	// These name a part of a page, and have no value of their own.
	keyInput
	keyExample
	keyRemark
	keyPrinted
	keyCount
)

func (k key) isRequired() bool { return keySize <= k && k <= keyStart }

func (k key) isRule() bool { return keyPiece <= k && k <= keyWalls }
func (k key) isList() bool { return keyHoles <= k && k <= keyWalls }

func (k key) isAnswer() bool { return keyExpected <= k && k <= keyAnswer }

func (k key) isHeading() bool { return k >= keyInput }

// An entry is one value as it was written.
type entry struct {
	text  string
	name  string // what the text calls it, if anything
	line  int    // 0 for a flag or a field of the form
	given bool
}

// A draft is a problem as it was written, before any value has been checked.
type draft struct {
	values [keyInput]entry
	lists  [keyWalls - keyHoles + 1][]entry // an area or a wall each; see list
	line   int                              // of the first value
	origin int                              // the number of the first row and column: 0 or 1
	order  Order                            // of values without names; zero if all have names
	kind   kind
	// tentative says that the values stood in code or in a sentence, where
	// "k = 0" need not belong to any problem.
	tentative bool
	repeated  string // the name that began this draft by coming a second time
	isCall    bool
	isTested  bool // a statement around its call gave the expected answer
	isExample bool // it stands under a heading such as "Input"
	lastLine  int  // of its values, or of the statement that tests it
	tolerance tolerance
}

func (d *draft) set(k key, e entry) {
	if d.line == 0 {
		d.line = e.line
	}
	e.given = true
	d.values[k], d.lastLine = e, max(d.lastLine, e.line)
}

// offer sets an answer, unless the draft has one of that kind. One that might be
// of either kind is the expected answer, or nothing.
func (d *draft) offer(k key, e entry) {
	if k != keyNone && !d.has(k) && (k != keyAnswer || !d.has(keyExpected)) {
		d.set(k, e)
	}
}

func (d *draft) has(k key) bool { return d.values[k].given }

// started reports whether the draft has any value that a problem needs.
func (d *draft) started() bool {
	return slices.ContainsFunc(d.values[keySize:keyStart+1], func(e entry) bool { return e.given })
}

func (d *draft) complete() bool { return d.hasSize() && d.has(keyMoves) && d.hasStart() }

func (d *draft) hasSize() bool { return d.has(keySize) || d.has(keyRows) && d.has(keyColumns) }

// hasStart is true of an endless board that has none, too: it starts at (0,0).
func (d *draft) hasStart() bool {
	return d.has(keyStart) || d.has(keyRow) == d.has(keyColumn) && (d.has(keyRow) || isEndless(d.values[keySize].text))
}

// list returns the holes, targets, traps or walls.
func (d *draft) list(k key) *[]entry { return &d.lists[k-keyHoles] }

func (d *draft) addToList(k key, entries ...entry) { *d.list(k) = append(*d.list(k), entries...) }

// missing names the values without which the draft is no problem.
func (d *draft) missing() []string {
	var names []string
	need := func(have bool, name string) {
		if !have {
			names = append(names, name)
		}
	}
	if d.has(keyRows) || d.has(keyColumns) {
		need(d.hasSize() || d.has(keyRows), "the number of rows")
		need(d.hasSize() || d.has(keyColumns), "the number of columns")
	} else {
		need(d.hasSize(), "the board size (n)")
	}
	need(d.has(keyMoves), "the number of moves (k)")
	need(d.hasStart() || d.has(keyRow), "the start row")
	need(d.hasStart() || d.has(keyColumn), "the start column")
	return names
}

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
		claim, err := ClaimOf(e.text)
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
