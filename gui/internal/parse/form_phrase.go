package parse

import "strings"

// maxPhrase is the most words in a name, as in "And Your Code's output is".
const maxPhrase = 5

// A name is what a text calls a value or a section.
type name struct {
	token
	key   key
	gives token // the sign after it, if there is one
	leads bool  // it is not the end of a longer sentence
}

// words reads a run of words. Its last few may name a value or a section.
func (s *scanner) words(first token) {
	var last [maxPhrase]token
	count, t := 0, first
	for {
		copy(last[:], last[1:])
		last[maxPhrase-1] = t
		count++
		if t.text == "for" && s.code {
			s.loopLine = t.line
		}
		after := s.cursor
		next := after.next()
		if s.section != inPrinted && s.command(t, next) {
			return
		}
		if next.is != word || count <= 2 && s.startsPair(first, next, after) {
			break
		}
		s.cursor, t = after, next
	}
	phrase := last[maxPhrase-min(count, maxPhrase):]
	n, length := s.nameAt(phrase)
	n.leads = count-length < 3
	switch stands := count == length && (s.previous.is == lineEnd || s.followsValue(first)); {
	case s.section == inPrinted && (!stands || !n.key.isAnswer() && !n.key.isHeading()):
	case stands && n.key != keyNone && s.standingName(n):
	default:
		s.afterWords(n, phrase)
	}
}

// startsPair reports whether the words from first to second are a name and its
// value, as in the row "piece king" of a sheet, rather than one phrase.
func (s *scanner) startsPair(first, second token, after cursor) bool {
	if s.previous.is != lineEnd && !s.followsValue(first) {
		return false
	}
	k := keyOf(s.text[first.start:second.start])
	next := after.peek()
	return (k == keyStart || k.isRule()) && isChessName(second.text) || isWordFor(k, second.text) && (next.is != word || keyOf(next.text) != keyNone) ||
		s.longPiece(k, second) != "" && keyOf(s.text[first.start:second.end]) == keyNone && next.is != word ||
		k.isRule() && !next.gives() && next.is != word && keyOf(s.text[first.start:second.end]) == keyNone
}

// followsValue reports whether only spaces and a comma part t from the last value.
func (s *scanner) followsValue(t token) bool {
	const reach = 4
	return s.valueEnd > 0 && s.valueEnd <= t.start && t.start-s.valueEnd <= reach &&
		strings.Trim(s.text[s.valueEnd:t.start], " \t,;") == ""
}

// nameAt returns the longest end of a phrase that is a known name, or else its
// last word, and how many words that is.
func (s *scanner) nameAt(phrase []token) (name, int) {
	last := phrase[len(phrase)-1]
	for i, t := range phrase {
		t.text, t.end = s.text[t.start:last.end], last.end
		if k := keyOf(t.text); k != keyNone {
			return name{token: t, key: k}, len(phrase) - i
		}
		if k := keyOf(last.text); i == len(phrase)-2 && keyOf(phrase[i].text).isList() && (k == keyNone || k.isRequired() && k >= keyRow) {
			return name{token: t}, 2 // a "target row" is not the start's
		}
	}
	return name{token: last}, 1
}

// afterWords reads what follows a phrase: a value, or a call's arguments.
func (s *scanner) afterWords(n name, phrase []token) {
	last := phrase[len(phrase)-1]
	if len(phrase) > 1 && isTypeName(last.text) { // var n int = 3
		n, _ = s.nameAt(phrase[:len(phrase)-1])
		n.leads = true
	}
	s.skipAside(&n)
	switch next := s.peek(); {
	case next.gives():
		n.gives = s.next()
		s.named(n)
	case next.isSymbol(","):
		s.namesThenValues(n)
	case next.opens() && next.text != "[" && len(phrase) > 1 && isAmong(phrase[len(phrase)-2].text, "def", "func", "function", "fn", "fun"):
		s.push(bracket{token: s.next()})
	case next.isSymbol("!") && next.start == last.end && s.byteAt(next.end) == '(': // a macro, in Rust
		s.next()
		s.open(s.next(), name{token: last})
	case next.opens() && (next.start == last.end || isSolver(last.text)):
		s.open(s.next(), name{token: last})
	case next.is == number && isSolver(last.text):
		s.callWithoutBrackets(last)
	}
}

// skipAside passes over the "(n)" of "Board size (n):".
func (s *scanner) skipAside(n *name) {
	after := s.cursor
	if !after.take("(") {
		return
	}
	inner := after.next()
	if inner.is != word || !after.take(")") {
		return
	}
	if next := after.peek(); !s.code && (next.gives() || next.is == number) {
		if s.cursor = after; n.key == keyNone {
			n.key = keyOf(inner.text)
		}
	}
}

// standingName reads a name that starts its line and has no sign after it: a
// heading such as "Example 1", or a name before or above its value.
func (s *scanner) standingName(n name) bool {
	s.skipAside(&n)
	if n.key.isHeading() || n.key.isAnswer() {
		s.skipOrdinal(n.key)
	}
	after := s.cursor
	next := after.next()
	switch {
	case next.gives():
		s.cursor, n.gives = after, next
		s.named(n)
	case n.key.isHeading() && (next.endsLine() || next.is == number):
		s.heading(n)
	case n.key.isHeading() || s.code && s.section != inInput && !next.endsLine():
		return false
	default:
		return s.unsignedValue(n)
	}
	return true
}

// skipOrdinal passes over the "1" of "Example 1:" or "Sample Output 1", and the
// label of a Copy button after it.
func (s *scanner) skipOrdinal(k key) {
	after := s.cursor
	after.take("#")
	if after.next().is != number {
		return
	}
	if next := after.peek(); next.text == "Copy" || next.text == "복사" {
		after.next()
	}
	ahead := after
	if next := ahead.next(); next.isSymbol(":") || next.endsLine() && (k.isHeading() || ahead.nextAcrossLines().is == number) {
		s.cursor = after
	}
}

// unsignedValue reads the value after "n" in "n 8", "n,8" or "n | 8", or on the
// line below. Without a sign, only what looks like a value is taken for one.
func (s *scanner) unsignedValue(n name) bool {
	before := s.cursor
	_ = s.take(",") || s.take(";") || s.take("|")
	after := s.cursor
	t := after.nextAcrossLines()
	isSquare, next := isChessName(t.text), after.peek()
	isWordValue := t.is == word && t.line == n.line && (n.key.isRule() || isSquare) && (next.is != word || isSquare) ||
		isWordFor(n.key, t.text) && (next.is != word || keyOf(next.text) != keyNone)
	if _, err := ClaimOf(t.text); isWordValue || t.is == number || t.is == quoted || t.text == "≈" ||
		t.opens() && t.line == n.line && !n.key.isAnswer() || n.key.isAnswer() && (err == nil || t.text == "-") {
		s.named(n)
		return true
	}
	s.cursor = before
	return false
}

// namesThenValues reads "n, k, row, column = 3, 2, 0, 0".
func (s *scanner) namesThenValues(first name) {
	names, after := append(make([]name, 0, maxItems), first), s.cursor
	for len(names) < maxItems && after.take(",") {
		t := after.next()
		if t.is != word {
			return
		}
		names = append(names, name{token: t, key: keyOf(t.text), leads: first.leads})
	}
	closed := after
	closer := closed.next()
	if closer.closes() {
		after = closed
	}
	gives := after.next()
	if !gives.gives() {
		return
	}
	values := valuesAfter(&after, len(names))
	if values == nil {
		return
	}
	if s.cursor = after; closer.closes() {
		s.close(closer)
	}
	for i, n := range names {
		n.gives = gives
		s.assign(n, values[i])
	}
}

// valuesAfter reads so many numbers with commas between, in brackets or not.
func valuesAfter(c *cursor, count int) []entry {
	bracketed := c.peek().opens()
	if bracketed {
		c.next()
	}
	values := make([]entry, count)
	for i := range values {
		t := c.next()
		if t.is != number || i < count-1 && !c.take(",") {
			return nil
		}
		values[i] = t.entry()
	}
	if bracketed && !c.next().closes() {
		return nil
	}
	return values
}

func isTypeName(text string) bool {
	return isAmong(strings.TrimRight(text, "0123456789"), "int", "i", "u", "usize", "long", "integer", "number", "float", "double", "f")
}
