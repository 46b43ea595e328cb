package parse

import (
	"encoding/json"
	"regexp"
	"strings"

	"knightwalk/engine"
)

// named reads the value after a name.
func (s *scanner) named(n name) {
	s.skipType()
	after := s.cursor
	first := after.nextAcrossLines()
	switch {
	case n.key.isHeading():
		if n.gives.text != "=" || first.opens() {
			s.heading(n)
		}
	case n.key == keyNone && s.isMisspelt(n, first):
	case isWallTime(n.key, first.text) && (strings.ContainsAny(first.text, ".s") || after.peek().endsLine()):
	case n.key.isList() && (!first.isSymbol("{") || holdsSquares(after)):
		s.namedAreas(n)
	case n.key.isAnswer() && s.runLength > 1 && !s.lenient():
		s.answersOfRun(n)
	case first.opens():
		if n.key == keyNone && !s.lenient() && n.leads && after.peek().is == number {
			s.account.noteNames(n.line, "name", n.text)
		}
		if first.text == "{" {
			s.noteUnreadRule(n)
		}
		s.cursor = after
		s.bracketedValue(n, first)
	case n.key == keyNone:
		s.unknownName(n, first, after)
	default:
		if e, ok := s.value(n); ok {
			s.assign(n, e)
		} else {
			s.noteUnreadRule(n)
			delete(s.variables, n.text)
		}
	}
}

// skipType passes over the "int =" of "n: int = 3".
func (s *scanner) skipType() {
	if after := s.cursor; isTypeName(after.next().text) && after.take("=") {
		s.cursor = after
	}
}

// unknownName keeps a number that a call may refer to, and reads the bare
// numbers after a label in any language.
func (s *scanner) unknownName(n name, first token, after cursor) {
	if s.data {
		s.account.passOver(n.text)
	}
	if !s.lenient() && n.leads && (s.data || first.is == number || isChessName(first.text) || isAmong(first.text, "true", "yes")) {
		s.account.noteNames(n.line, "name", n.text)
	}
	switch next := after.peek(); {
	case n.gives.text == ":" && first.line == n.line && !s.lenient() && s.bareTail(false):
	case first.is == number && !isOperator(next) && n.line != s.loopLine && n.is == word:
		s.variables[n.text] = first.entry()
	default:
		delete(s.variables, n.text)
	}
}

// bracketedValue reads a start or a size that is a pair, or else what the
// bracket holds.
func (s *scanner) bracketedValue(n name, open token) {
	after := s.cursor
	items, closed := readItems(&after)
	isPair := closed && len(items) == 2 && items[0].key == keyNone
	switch {
	case isPair && n.key == keyStart:
		s.cursor = after
		s.assign(n, entry{text: items[0].text + "," + items[1].text, line: open.line})
	case isPair && n.key == keySize:
		s.cursor = after
		s.assign(n, entry{text: items[0].text + "x" + items[1].text, line: open.line})
	case closed && n.key != keyNone && open.text != "{" && !s.lenient():
		s.cursor = after
		s.assign(n, entry{text: s.text[open.start:after.at], line: open.line}) // to be refused by name
	default:
		s.open(open, n)
	}
}

// value reads a value as it was written. It takes in whatever is joined to it,
// so that "k = 2 + 3" is refused and not read as 2. It is not ok if the name is
// followed by a sentence, or by code that computes.
func (s *scanner) value(n name) (entry, bool) {
	after := s.cursor
	first := after.nextAcrossLines()
	for skipped := 0; skipped < 2 && n.key.isAnswer() && isAmong(first.text, "≈", "~", "about", "approximately", "approx"); skipped++ {
		first = after.next()
	}
	if text := s.longPiece(n.key, first); text != "" && (first.line == n.line || !strings.Contains(text, ": ")) { // not a map in YAML
		s.at, s.line = first.start+len(text), first.line
		return entry{text: text, line: first.line}, true
	}
	switch next := after.peek(); {
	case first.is == quoted && !next.gives():
		s.cursor = after
		return entry{text: strings.TrimSpace(unescaped(first.text)), line: first.line}, true
	case first.is == word && (next.isSymbol("(") && first.text != "nan" || next.isSymbol(".") && isLetter(s.byteAt(next.end))):
		return entry{}, false
	case first.isSymbol(`\`): // C:\
		return entry{}, false
	case first.is == word && next.is == word && (first.line > n.line || !startsName(after)) && (!isWordFor(n.key, first.text) || keyOf(next.text) == keyNone):
		return entry{}, false
	case first.is == textEnd, first.closes(), first.isSymbol(","), first.isSymbol(";"), first.is != number && next.gives(),
		first.line > n.line && first.is != number && keyOf(first.text) != keyNone:
		return entry{line: n.line}, !s.lenient()
	}
	end := s.valueEndAfter(&after, first, n.key)
	e := entry{text: withoutSuffix(s.text[first.start:end]), line: first.line}
	if s.code && s.section != inInput && !isNumeric(e.text) && (n.key != keyStart || !isSquareText(e.text)) {
		return entry{}, false
	}
	s.cursor = after
	return e, true
}

// piecePart matches a part of a piece, with any weight, be that a good one or not.
const piecePart = `(?:[a-zA-Z]\w*|-?\d+ *, *-?\d+)(?: *: *-?\.?\w(?:[./]?\w|,\d)*(?: ?%)?)?`

const joinedParts = piecePart + `(?: *\+ *` + piecePart + `)*`

var (
	pieceParts = regexp.MustCompile(`^` + joinedParts)
	// looseParts captures parts that follow a piece without a +.
	looseParts = regexp.MustCompile(`^(?: *[,;&/] *| +)(?:and |or |plus )?(` + joinedParts + `)`)
)

// longPiece returns the piece that starts at first, if it would otherwise be
// cut short: at a weight's colon, or before a part that no + joins to it, which
// is then refused and not lost.
func (s *scanner) longPiece(k key, first token) string {
	if k != keyPiece || keyOf(first.text) != keyNone {
		return ""
	}
	rest := s.text[first.start:]
	text := pieceParts.FindString(rest)
	if more := looseParts.FindStringSubmatch(rest[len(text):]); more != nil && startsPiece(text) && startsPiece(more[1]) {
		return text + more[0]
	}
	if strings.Contains(text, ":") {
		return text
	}
	return ""
}

func startsPiece(text string) bool {
	name, _, _ := strings.Cut(strings.ReplaceAll(text, "+", ":"), ":")
	_, err := engine.ParsePiece(name)
	return err == nil
}

// valueEndAfter moves c past all that is joined to a value's first token.
func (s *scanner) valueEndAfter(c *cursor, last token, k key) int {
	for {
		ahead := *c
		t := ahead.next()
		switch operand := ahead.peek(); {
		case t.is == number, t.isSymbol("%"), last.is == symbol && last.text != "%" && t.is == word:
		case t.isSymbol(",") && operand.is == number && (len(s.brackets) == 0 || k == keyStart):
		case (t.text == "x" || t.text == "by") && operand.is == number && (k == keySize || k.isAnswer()):
		case isOperator(t) && (operand.is == number || operand.is == word && !startsName(ahead)):
		default:
			return last.end
		}
		*c, last = ahead, t
	}
}

// startsName reports whether a few words and then a sign such as = come next.
func startsName(c cursor) bool {
	for range maxPhrase + 1 {
		if t := c.next(); t.is != word {
			return t.gives()
		}
	}
	return false
}

func isOperator(t token) bool {
	return t.isOneOf("+ - ** / ^ × · <")
}

// withoutSuffix drops the letters by which code gives a number's type: 8L, 0.5f, 0.5f64, 0.5d0.
func withoutSuffix(text string) string {
	for _, suffix := range [...]string{"_f64", "f64", "d0", "L", "f", "F", "d", "D"} {
		if number, ok := strings.CutSuffix(text, suffix); ok && number != "" && isDigit(number[0]) && isDigit(number[len(number)-1]) {
			return number
		}
	}
	return text
}

// unescaped undoes JSON's escapes, which some libraries use even for + and /.
// Any other backslash stays, to be refused with its value.
func unescaped(text string) string {
	plain := text
	if strings.Contains(text, `\`) && json.Unmarshal([]byte(`"`+text+`"`), &plain) != nil {
		return text
	}
	return plain
}

// A boundary says which values, if they come next, begin a new problem.
type boundary uint8

const (
	noBoundary    boundary = iota
	beforeProblem          // any but an answer
	beforeAll
)

// assign gives a named value to the problem that it belongs to.
func (s *scanner) assign(n name, e entry) {
	s.valueEnd = s.at
	isAssignment := n.gives.text == "=" || n.gives.text == ":="
	if s.code && n.line == s.loopLine {
		delete(s.variables, n.text)
		return
	}
	if isAssignment {
		s.variables[n.text] = e
	}
	// In code, a member of an object is as sure as a value under "Input".
	isMember := !isAssignment && (s.previous.is == lineEnd || s.previous.opens() || s.previous.isSymbol(","))
	// So is the answer under an example, though a comment's mark stands before it.
	isMember = isMember || !isAssignment && n.key.isAnswer() && s.draft.isExample && n.line <= s.draft.lastLine+2
	tentative := s.lenient() && !isMember || !n.leads && s.section != inInput
	if n.key == keyNone || n.key.isHeading() || s.lenient() && tentative && (n.key.isAnswer() && n.key != keyExpected || n.key == keyUnclear) {
		return
	}
	if s.section == inPrinted {
		s.section = inText
	}
	e.name = n.text
	s.endDraftBefore(n, tentative)
	d := &s.draft
	if !d.started() {
		d.tentative, d.kind, d.isExample = tentative, s.namedKind, s.section == inInput
	}
	d.set(n.key, e)
	s.labelled, s.runLength = true, 0
	if d.complete() {
		if s.answerAfter(" -> => → "); s.section == inInput {
			s.section = inText
		}
	}
}

// endDraftBefore ends the open draft if the value called n begins another.
func (s *scanner) endDraftBefore(n name, tentative bool) {
	d := &s.draft
	switch {
	case s.boundary == beforeProblem && n.key.isAnswer() && !d.has(n.key):
		return
	case s.boundary != noBoundary && (d.started() || d.tentative) && (d.complete() || !d.tentative || !tentative):
		s.finish()
	case !d.has(n.key), tentative && d.tentative && !d.complete():
	case !d.tentative && !tentative && n.key.isRequired() && !d.complete() && d.values[n.key].line == n.line:
		s.fail(refuseLine(n.line, "%s is given twice", n.text))
	case n.key.isRequired():
		s.split(n)
	default:
		s.finish()
	}
	s.boundary = noBoundary
}

// split ends the open draft because a name has come again. What was written on
// the same line as that name, or rules in the same paragraph, go with it.
func (s *scanner) split(n name) {
	old, next := &s.draft, draft{}
	first := keyPiece
	if !old.complete() {
		first = keySize
	}
	for k := first; k <= keyAnswer; k++ {
		e := old.values[k]
		if e.given && (e.line == n.line && n.line > old.line || k.isRule() && e.line >= s.paragraph && s.paragraph > old.line) {
			next.set(k, e)
			old.values[k] = entry{}
		}
	}
	next.lists = old.lists
	if old.values[n.key].line == n.line {
		next.repeated = n.text
	}
	s.finish()
	s.draft = next
}
