package parse

import (
	"slices"
	"strings"

	"knightwalk/gui/internal/format"
)

// answersOfRun reads the answers that a judge lists, one to a line, under the
// bare numbers of several problems.
func (s *scanner) answersOfRun(n name) {
	if s.finish(); s.err != nil {
		return
	}
	cases := s.cases[len(s.cases)-s.runLength:]
	for i := range cases {
		t := s.nextAcrossLines()
		claim, err := ParseClaim(t.text)
		if err != nil {
			s.fail(refuseLine(n.line, "%s follows %s, so it needs as many answers, not %d", shown(n.text), format.Count(len(cases), "problem"), i))
			return
		}
		switch claim.Line = t.line; {
		case cases[i].Expected == nil:
			cases[i].Expected = &claim
		case n.key == keyOutput:
			cases[i].Output = &claim
		default:
			cases[i].Output, cases[i].Expected = cases[i].Expected, &claim
		}
	}
}

func isArrow(text string) bool { return slices.Contains([]string{"->", "=>", "→"}, text) }

// answerAfterArrow reads the answer in "n=3 k=2 row=0 column=0 -> 0.0625".
func (s *scanner) answerAfterArrow() {
	if after := s.cursor; isArrow(after.next().text) && after.peek().is == number && !s.draft.has(keyExpected) {
		s.draft.set(keyExpected, after.next().entry())
	}
}

// answerOfCall reads the answer that follows a call, or that a test holds it to.
func (s *scanner) answerOfCall(call name) {
	s.answerAfterList(true)
	s.assertedAnswer(call)
}

// answerAfterList reads the answer in "f(3, 2, 0, 0) == 0.0625" and in
// "((3, 2, 0, 0), 0.0625)".
func (s *scanner) answerAfterList(isCall bool) {
	after := s.cursor
	sign := after.next()
	if after.take("="); sign.is != symbol {
		return
	}
	paired := sign.text == "," && !isCall && len(s.brackets) > 0
	if !paired && !isArrow(sign.text) && !slices.Contains([]string{"==", "=", "≈"}, sign.text) {
		return
	}
	t := after.nextAcrossLines()
	if t.text == "pytest" && after.take(".") {
		t = after.next()
	}
	if t.text == "approx" && after.take("(") {
		t = after.next()
	} else if next := after.peek(); isOperator(next) || paired && !next.closes() {
		return
	}
	if t.is == number && !s.draft.has(keyExpected) {
		s.draft.set(keyExpected, entry{text: withoutSuffix(t.text), line: t.line})
	}
}

// answerInComment reads "// expected: 0.0625" on the line of a problem.
func (s *scanner) answerInComment(t token) {
	if s.draft.line != t.line || !s.draft.complete() {
		return
	}
	words := strings.FieldsFunc(strings.Trim(t.text, "#/* "), func(r rune) bool { return r == ' ' || r == ':' || r == '=' })
	for i, text := range words[:min(len(words), maxPhrase)] {
		if k := keyOf(strings.Join(words[:i], "")); k.isAnswer() && isNumeric(text) && !s.draft.has(k) {
			s.draft.set(k, entry{text: text, line: t.line})
			return
		}
	}
}
