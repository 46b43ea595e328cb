package parse

import (
	"regexp"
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

// answerAfter reads the answer that one of the signs joins to named values or a
// list, as in "(3, 2, 0, 0) -> 0.0625" and "((3, 2, 0, 0), 0.0625)".
func (s *scanner) answerAfter(signs string) {
	after := s.cursor
	if sign := after.next(); sign.is == symbol && strings.Contains(signs, " "+sign.text+" ") {
		t := after.nextAcrossLines()
		if next := after.peek(); t.is == number && !isOperator(next) && (sign.text != "," || next.closes() && len(s.brackets) > 0) {
			s.draft.offer(keyExpected, entry{text: withoutSuffix(t.text), line: t.line})
		}
	}
}

var (
	// labelledNumber cuts a comment into a label, its first number, and the rest.
	labelledNumber = regexp.MustCompile(`^[\s#/*%;-]*([^\d<>!]*?)(?:[\s:=≈~→]|[-=]>)*(-?\.?\d(?:[.,/]?\d|[eE][-+]?\d)*%?)[\s*/]*(.*)`)
	saysAnswer     = regexp.MustCompile(`(?i)^(should |must |will )?(be|print|return|give|output|equal|about|approx\w*)?s?\.?$`)
	onlyAside      = regexp.MustCompile(`^(\.?$|[(=])`)
)

// answerInComment reads a comment that is only a chance, or labels an answer.
// It returns keyNone for any other.
func answerInComment(comment string, line int) (key, entry) {
	parts := labelledNumber.FindStringSubmatch(comment)
	if parts == nil {
		return keyNone, entry{}
	}
	k, e := keyOf(parts[1]), entry{text: parts[2], line: line}
	if k.isAnswer() && !strings.HasPrefix(parts[3], "..") {
		return k, e
	}
	if saysAnswer.MatchString(parts[1]) && onlyAside.MatchString(parts[3]) && isChance(e.text) {
		return keyAnswer, e
	}
	return keyNone, entry{}
}

func isChance(text string) bool {
	claim, err := ParseClaim(text)
	return err == nil && 0 <= claim.Float64() && claim.Float64() <= 1
}
