package parse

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
	for k := keySize; k <= keyStart; k++ {
		if d.has(k) {
			return true
		}
	}
	return false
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
