package notation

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
	keyExpected
	keyOutput
	keyCount
)

// An entry is one value as it was written.
type entry struct {
	text  string
	name  string // what the text calls it, if anything
	line  int    // 0 for a flag or a field of the form
	given bool
}

// A draft is a problem as it was written, before any value has been checked.
type draft struct {
	values         [keyCount]entry
	holes, targets []entry // an area each
	line           int     // of the first value
	origin         int     // the number of the first row and column: 0 or 1
}

func (d *draft) set(k key, e entry) {
	if d.line == 0 {
		d.line = e.line
	}
	e.given = true
	d.values[k] = e
}

func (d *draft) has(k key) bool { return d.values[k].given }

func (d *draft) hasSize() bool { return d.has(keySize) || d.has(keyRows) && d.has(keyColumns) }

func (d *draft) hasStart() bool { return d.has(keyStart) || d.has(keyRow) && d.has(keyColumn) }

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
