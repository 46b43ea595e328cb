package parse

import (
	"slices"
	"strings"
)

// maxItems is the most items that are read of a list, and the most tokens in one.
const maxItems = 8

// An item is one of a list's values, or one of a call's arguments.
type item struct {
	entry
	key key       // if it has a name
	is  tokenType // symbol for anything longer than one token
}

func (i item) isLiteral() bool {
	return i.is == number || i.is == quoted && isNumeric(i.text) && !hasRowOfNumbers(i.text)
}

// readItems reads a short, flat list whose bracket has been opened. If the list
// goes on or holds more lists, it returns the items so far and false.
func readItems(c *cursor) (items []item, closed bool) {
	for len(items) < maxItems {
		t := c.nextAcrossLines()
		if t.closes() {
			return items, true
		}
		var it item
		if (t.is == word || t.is == quoted) && c.peek().gives() {
			if it.name, it.key = t.text, keyOf(t.text); len(items) == 0 {
				return nil, false // named values are read one by one
			}
			c.next()
			t = c.nextAcrossLines()
		}
		end, ok := it.read(c, t)
		if !ok {
			return items, false
		}
		if items == nil {
			items = make([]item, 0, perProblem+1)
		}
		if items = append(items, it); end.closes() {
			return items, true
		}
	}
	return items, false
}

// read takes the tokens from first on, and returns the comma or bracket that
// ends them. An item may be a pair in brackets or a named list of
// squares, but holds no others.
func (i *item) read(c *cursor, first token) (end token, ok bool) {
	i.text, i.line, i.is = withoutSuffix(first.text), first.line, first.is
	if i.key.isList() && first.opens() {
		c.at = first.start
		_, err := readAreas(c, i.key)
		i.text = c.text[first.start:c.at]
		return token{}, err == nil
	}
	if first.opens() {
		row, comma, column := c.nextAcrossLines(), c.nextAcrossLines(), c.nextAcrossLines()
		if row.is != number || !comma.isSymbol(",") || column.is != number || !c.nextAcrossLines().closes() {
			return token{}, false
		}
		i.text = "(" + row.text + "," + column.text + ")"
	}
	if first.isSymbol(",") {
		i.text = ""
		return first, true
	}
	for range maxItems {
		t := c.nextAcrossLines()
		switch {
		case t.closes(), t.isSymbol(","), t.isSymbol(";"), t.is == number && i.is == number && c.byteAt(t.start-1) == ' ' && isDigit(t.text[0]):
			if t.is == number { // a list with spaces for commas
				c.at, c.line = t.start, t.line
			}
			return t, true
		case t.opens(), t.is == textEnd:
			return t, false
		}
		i.text, i.is = c.text[first.start:t.end], symbol
	}
	return token{}, false
}

// list reads a list or a call that states a problem, and reports whether the
// bracket held one.
func (s *scanner) list(open token, n name) bool {
	after := s.cursor
	items, closed := readItems(&after)
	solver := n.gives.is != symbol && isSolver(n.text)
	literals := 0
	for _, it := range items {
		if it.isLiteral() {
			literals++
		}
	}
	// A list under a name that means nothing here is as doubtful as one in code.
	doubtful := s.lenient() || n.gives.is == symbol && n.key != keyInput
	switch {
	case !closed:
		if literals >= perProblem && !doubtful {
			s.fail(refuseLine(open.line, "a problem is a list of four plain values, or five with an answer; this list holds more"))
		}
		return false
	case solver && s.resolve(items):
	case literals > 0 && !doubtful && s.data && s.draft.kind == kindList: // a row among rows
	case literals < 3 && (literals < 2 || len(items) < 3 || !isStartText(items[2].text)):
		return false
	case doubtful && !solver && !s.isLikelyRow(items):
		return false
	}
	s.cursor = after
	s.listed(items, n, solver)
	return true
}

// isLikelyRow tells a test's row from the other lists in a program, such as
// the knight's leaps.
func (s *scanner) isLikelyRow(items []item) bool {
	if s.data && s.draft.started() && s.boundary == noBoundary {
		return false
	}
	count := 0
	for _, it := range items {
		if it.is == word || strings.HasPrefix(it.text, "-") {
			return false
		}
		if it.isLiteral() {
			count++
		}
	}
	// A row that lacks a value, or has one too many, is to be refused and not passed over.
	return count == 4 || count == 5 || count < 7 && s.previous.is == lineEnd && s.section != inRemark
}

// resolve puts numbers for a call's variables, and reports whether it has any
// and knows them all. The values that were given to them are then no problem of
// their own.
func (s *scanner) resolve(items []item) bool {
	var keys []key
	for _, it := range items {
		if _, known := s.variables[it.text]; it.is == word && known {
			keys = append(keys, keyOf(it.text))
		} else if !it.isLiteral() {
			return false
		}
	}
	if len(keys) == 0 || len(items) != perProblem {
		return false
	}
	sorted, usual := slices.Sorted(slices.Values(keys)), usualOrder()
	for i, it := range items {
		if it.is == word {
			items[i].text, items[i].is = s.variables[it.text].text, number
		}
		if slices.Equal(sorted, usual[:]) && it.key == keyNone {
			items[i].key, items[i].name = keys[i], it.text
		}
	}
	if d := &s.draft; d.kind == kindNamed {
		*d = draft{values: [keyInput]entry{keyExpected: d.values[keyExpected]}}
	}
	return true
}

// listed makes a problem of a list's items.
func (s *scanner) listed(items []item, n name, solver bool) {
	var values []entry
	for i, it := range items {
		isTitle := it.is == quoted && !isValue(it.text) && (i == 0 || i == len(items)-1 && len(values) > 3)
		if it.name == "" && !isTitle {
			values = append(values, it.entry)
		}
	}
	k := kindList
	if solver {
		k = kindCall
	}
	s.labelled = true
	s.positional(items[0].line, values, k, s.judgeOfCall(n.text))
	for _, it := range items {
		if it.key != keyNone && !it.key.isHeading() {
			if s.draft.has(it.key) {
				s.fail(refuseLine(it.line, "%s is given twice", it.name))
			}
			s.setCell(it.key, it.entry)
		}
	}
	if !solver && (s.byteAt(n.end) != '(' || n.text == "") {
		s.answerAfter(" -> => → == = ≈ , ")
		return
	}
	// A fifth whole number is an answer only if it can be one, and there is no other.
	d := &s.draft
	fifth := d.values[keyExpected]
	if len(values) != perProblem+1 || slices.ContainsFunc(values, func(e entry) bool { return !isWhole(e.text) || strings.Contains(e.text, ".") }) {
		s.answerOfCall(n, d)
		return
	}
	d.values[keyExpected] = entry{}
	if s.answerOfCall(n, d); d.has(keyExpected) || !isChance(fifth.text) {
		s.fail(refuseLine(d.line, "this call has five values, and a problem has four: %s; for a %s×%s board write the size as %[2]sx%[3]s, "+
			"as in size = %[2]sx%[3]s, k = %s, row = %s, column = %s", d.order.words(), values[0].text, values[1].text, values[2].text, values[3].text, values[4].text))
	}
	d.set(keyExpected, fifth)
}

// callWithoutBrackets reads "knightProbability 3 2 0 0", as Haskell and Lisp
// write a call.
func (s *scanner) callWithoutBrackets(function token) {
	after := s.cursor
	var items []item
	for after.peek().is == number && len(items) <= perProblem {
		items = append(items, item{entry: after.next().entry(), is: number})
	}
	if len(items) == perProblem && s.judgeOfCall(function.text).Name != "" {
		s.cursor = after
		s.listed(items, name{token: function}, true)
	}
}

// isSolver reports whether a function's name says that it solves the problem.
func isSolver(function string) bool {
	function = strings.ToLower(function)
	return strings.Contains(function, "prob") && !strings.Contains(function, "problem") ||
		strings.Contains(function, "knight") || function == "solve" || function == "solution"
}
