package parse

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"knightwalk/engine"
)

// An Order says which of four bare numbers is which. The zero Order is n, k,
// row, column. One of three leaves a value to a flag.
type Order struct{ keys [4]key }

func usualOrder() [4]key { return [4]key{keySize, keyMoves, keyRow, keyColumn} }

func startFirst() Order { return Order{[4]key{keySize, keyRow, keyColumn, keyMoves}} }

// OrderOf reads four names, such as "n,row,column,k", or three if a flag gives
// the size or the moves.
func OrderOf(text string) (Order, error) {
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
			"n or k may be left out where a flag gives it", shown(text))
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

// String gives the order as [OrderOf] reads it.
func (o Order) String() string { return o.join(",", key.String) }

func (o Order) join(separator string, text func(key) string) string {
	var texts []string
	for _, k := range o.sequence() {
		texts = append(texts, text(k))
	}
	return strings.Join(texts, separator)
}

// Write gives a classic problem as four bare numbers in this order.
func (o Order) Write(p engine.Problem) string {
	values := map[key]int{keySize: p.Rows, keyMoves: p.Moves, keyRow: p.Start.Row, keyColumn: p.Start.Column}
	return o.join(" ", func(k key) string { return strconv.Itoa(values[k]) })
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
	order := j.order.join(" ", key.String)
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
func (o Order) words() string { return o.join(", ", key.String) }

// noteOrder looks for the four names side by side at the start of a line, as in
// "def walk(n, x, y, k)" or "// n, row, column, k, want". They give the order
// of that function's arguments, or of the values that follow.
func (s *scanner) noteOrder(line string) {
	const reach = 200
	c := cursor{text: line[:min(len(line), reach)], plain: true}
	var keys []key
	var function string
	var last token
	for t := c.next(); t.is != textEnd && t.is != number && !t.isSymbol("=="); last, t = t, c.next() {
		k := keyOf(t.text)
		switch {
		case t.is == quoted && k == keyNone: // "n,k,row,column", before a test's rows
			c, keys, function = cursor{text: t.text, plain: true}, nil, ""
		case t.isSymbol("(") && last.is == word && last.end == t.start:
			keys, function = nil, last.text
		case t.is != word && t.is != quoted || isTypeName(t.text):
		case k != keySize && k != keyMoves && k != keyRow && k != keyColumn || slices.Contains(keys, k):
			keys = nil
		default:
			if keys = append(keys, k); len(keys) == perProblem {
				if _, known := s.declared[function]; !known || function == "" {
					s.declared[function] = Judge{Name: "the text", order: Order{[4]key(keys)}}
				}
				return
			}
		}
	}
}

// judgeOfCall returns the judge whose order a call to this function follows, or
// the zero Judge if nothing shows it. A list is a call to no function.
func (s *scanner) judgeOfCall(function string) Judge {
	if judge, ok := s.declared[function]; ok {
		return judge
	}
	switch plainName(function) {
	case "knightprobability":
		return leetCode()
	case "findprob":
		return geeksForGeeks()
	}
	return s.declared[""]
}

// judgeOfRun does the same for bare numbers.
func (s *scanner) judgeOfRun() Judge {
	if s.judgeSeen.Name != "" || s.code {
		return s.judgeSeen
	}
	return s.declared[""]
}
