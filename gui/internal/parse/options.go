package parse

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"knightwalk/engine"
)

// Options says how to read a text. The zero Options reads it as it stands.
type Options struct {
	Order         Order // of values that have no names
	FromOne       bool  // the text counts rows and columns from 1
	Flags         Flags
	MovesOptional bool // a problem without moves has 0

	// bareOnly keeps Order and FromOne from any text but bare numbers.
	bareOnly bool
}

// Flags holds the flags that state a problem, as typed; one that was not given
// is nil. Each replaces what a text says, and counts from 0.
type Flags struct {
	Size, Moves, Start, Piece, Edge *string
	Holes, Targets, Traps, Walls    []string
}

const missingSize = "the board size is missing: give --size, from 1 to 2,000"

// AreWhole reports whether the flags are meant to state the problem without a
// text: they give a size, and no order that leaves the size to them.
func (o Options) AreWhole() bool {
	return o.Flags.Size != nil && (slices.Contains(o.Order.sequence(), keySize) || o.Flags.Start != nil && o.Flags.Moves != nil)
}

// Reading returns the problem that the flags state alone, without a text, as a
// reading of one case.
func (o Options) Reading() (Reading, error) {
	p, err := o.Problem()
	a := account{noted: map[string]bool{}}
	if err == nil && o.Flags.Piece != nil {
		a.noteMirrored(entry{text: typed(*o.Flags.Piece)}, p.Piece)
	}
	return Reading{Cases: []Case{{Problem: p}}, Notes: a.notes}, err
}

// Problem returns the problem that the flags state alone, without a text.
func (o Options) Problem() (engine.Problem, error) {
	if o.FromOne {
		return engine.Problem{}, refuse(engine.FieldOther, "--from-one is for a text or file; flags always count rows and columns from 0")
	}
	var d draft
	o.override(&d)
	for _, need := range []struct {
		key     key
		field   engine.Field
		message string
	}{
		{keySize, engine.FieldSize, missingSize},
		{keyMoves, engine.FieldMoves, "the number of moves is missing: give --moves, from 0 to 1,000,000"},
		{keyStart, engine.FieldRow, "the start is missing: give --start, as row,column such as 0,0 or a chess name such as a1"},
	} {
		if !d.has(need.key) && (need.key != keyStart || !d.hasStart()) {
			return engine.Problem{}, refuse(need.field, "%s", need.message)
		}
	}
	return d.problem()
}

// override lays the flags over a draft.
func (o Options) override(d *draft) {
	f := o.Flags
	if f.Size != nil {
		d.values[keyRows], d.values[keyColumns] = entry{}, entry{}
	}
	if f.Start != nil {
		d.values[keyRow], d.values[keyColumn] = entry{}, entry{}
	}
	for k, text := range [...]*string{keySize: f.Size, keyMoves: f.Moves, keyStart: f.Start, keyPiece: f.Piece, keyEdge: f.Edge} {
		if text != nil {
			d.set(key(k), entry{text: typed(*text)})
		}
	}
	for i, texts := range [...][]string{f.Holes, f.Targets, f.Traps, f.Walls} {
		if k := keyHoles + key(i); texts != nil {
			d.set(k, entry{})
			*d.list(k) = flagEntries(texts)
		}
	}
	if o.MovesOptional && !d.has(keyMoves) {
		d.set(keyMoves, entry{text: "0"})
	}
}

func flagEntries(texts []string) []entry {
	entries := make([]entry, len(texts))
	for i, text := range texts {
		entries[i].text = typed(text)
	}
	return entries
}

// An Order says which of four bare numbers is which. The zero Order is n, k,
// row, column. One of three leaves a value to a flag.
type Order struct{ keys [4]key }

func usualOrder() [4]key { return [4]key{keySize, keyMoves, keyRow, keyColumn} }

func startFirst() Order { return Order{[4]key{keySize, keyRow, keyColumn, keyMoves}} }

// ParseOrder reads four names, such as "n,row,column,k", or three if a flag gives
// the size or the moves.
func ParseOrder(text string) (Order, error) {
	var order Order
	names := strings.FieldsFunc(typed(text), func(r rune) bool { return r == ',' || r == ' ' })
	for i, name := range names[:min(len(names), len(order.keys))] {
		order.keys[i] = keyOf(name)
	}
	named := 0
	for _, k := range usualOrder() {
		if slices.Contains(order.keys[:], k) {
			named++
		}
	}
	if named != len(names) || named < perProblem-1 || !slices.Contains(order.keys[:], keyRow) || !slices.Contains(order.keys[:], keyColumn) {
		return Order{}, refuse(engine.FieldOther, "the order must name n, k, row and column once each, as in n,row,column,k, not %s; "+
			"n or k may be left to --size or --moves", shown(text))
	}
	return order, nil
}

func (o Order) sequence() []key {
	keys := cmp.Or(o.keys, usualOrder())
	if keys[perProblem-1] == keyNone {
		return keys[:perProblem-1]
	}
	return keys[:]
}

// String gives the order as [ParseOrder] reads it.
func (o Order) String() string {
	var names []string
	for _, k := range o.sequence() {
		names = append(names, k.String())
	}
	return strings.Join(names, ",")
}

// Write gives a classic problem as four bare numbers in this order.
func (o Order) Write(p engine.Problem) string {
	values := map[key]int{keySize: p.Rows, keyMoves: p.Moves, keyRow: p.Start.Row, keyColumn: p.Start.Column}
	var numbers []string
	for _, k := range o.sequence() {
		numbers = append(numbers, strconv.Itoa(values[k]))
	}
	return strings.Join(numbers, " ")
}

// A Judge is a site that sets the problem, with its way of giving the numbers.
type Judge struct {
	Name    string
	order   Order
	fromOne bool
}

// Judges lists the ways to read bare numbers. The first is the usual one.
func Judges() []Judge { return []Judge{leetCode(), baekjoon(), geeksForGeeks()} }

func leetCode() Judge { return Judge{Name: "LeetCode", order: Order{usualOrder()}} }

func baekjoon() Judge { return Judge{Name: "Baekjoon", order: startFirst(), fromOne: true} }

func geeksForGeeks() Judge { return Judge{Name: "GeeksforGeeks", order: startFirst()} }

// String gives the name and the order: "Baekjoon (n row column k, from 1)".
func (j Judge) String() string {
	order := strings.ReplaceAll(j.order.String(), ",", " ")
	if j.fromOne {
		order += ", from 1"
	}
	return j.Name + " (" + order + ")"
}

// Options reads bare numbers the judge's way. Named values are read as ever,
// so the choice can be kept from one paste to the next.
func (j Judge) Options() Options {
	return Options{Order: j.order, FromOne: j.fromOne, bareOnly: true}
}

// words gives the order for a sentence: "n, k, row, column".
func (o Order) words() string { return strings.ReplaceAll(o.String(), ",", ", ") }
