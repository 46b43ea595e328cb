package parse

import (
	"regexp"
	"strings"
)

// plainNumber matches a number in code, which may be a fraction or have a suffix.
const plainNumber = `(-?[\d.][\w.+-]*(?: */ *[\d.]+)?)`

var (
	// equality and inequality tell assertEquals, EXPECT_NEAR and toBeCloseTo
	// from their opposites and from other functions.
	equality   = regexp.MustCompile(`(?i)equal|_eq$|^eq$|near|close|indelta|inepsilon|^tobe$`)
	inequality = regexp.MustCompile(`(?i)not|unequal|less|greater|at_?least|at_?most`)
	// argumentsBefore matches all that may stand between an assertion's bracket and
	// the name of the call in it: a test or a message, the answer, and a receiver.
	argumentsBefore = regexp.MustCompile(`^\s*(?:(?:t|"[^"]*")\s*,\s*)?(?:` + plainNumber + `\s*,\s*)?(?:new )?(?:\w+(?:\(\))?(?:\.|::|->))*$`)
	// argumentAfter matches a number that is the whole of the next argument.
	argumentAfter = regexp.MustCompile(`^\s*,\s*` + plainNumber + `\s*[,)]`)
	// matcherAfter matches the ").toBe(0.0625)" of expect(…).
	matcherAfter = regexp.MustCompile(`^\)\s*\.([\w.]+)\(\s*` + plainNumber + `\s*[,)]`)
	// echoed matches what an interpreter printed on the next line.
	echoed = regexp.MustCompile(`^ *\n[ \t]*` + plainNumber + ` *(?:\n|$)`)
)

// assertedAnswer reads the answer that a test holds a call to, as in
// "assertEquals(0.0625, f(3, 2, 0, 0), 1e-9)". The cursor is just after the call.
func (s *scanner) assertedAnswer(call name) {
	const reach = 120
	before, after := s.text[max(0, call.start-reach):call.start], s.text[s.at:min(s.at+reach, len(s.text))]
	var text string
	if last := len(s.brackets) - 1; last < 0 {
		if text = echoedAnswer(before, after); text != "" {
			s.at += strings.Index(after, text) + len(text)
			s.line++
		}
	} else if outer := s.brackets[last]; outer.call.text != "" && outer.end <= call.start && call.start-outer.end <= reach {
		text = assertedIn(outer.call.text, s.text[outer.end:call.start], after)
	}
	if text != "" && !s.draft.has(keyExpected) {
		s.draft.set(keyExpected, entry{text: withoutSuffix(text), line: s.line})
	}
}

// assertedIn returns the answer among a function's arguments, given the text
// before and after the call, or "" unless the function asserts that they are equal.
func assertedIn(function, before, after string) string {
	leading := argumentsBefore.FindStringSubmatch(before)
	if leading == nil {
		return ""
	}
	if matcher := matcherAfter.FindStringSubmatch(after); matcher != nil && assertsEqual(matcher[1]) {
		return matcher[2]
	}
	if !assertsEqual(function) {
		return ""
	}
	// A number after the answer and the call is a tolerance.
	if trailing := argumentAfter.FindStringSubmatch(after); trailing != nil && leading[1] == "" {
		return trailing[1]
	}
	if strings.IndexAny(strings.TrimSpace(after), ",)") != 0 { // the call is part of a sum
		return ""
	}
	return leading[1]
}

func assertsEqual(function string) bool {
	return equality.MatchString(function) && !inequality.MatchString(function)
}

// echoedAnswer returns the number under a call that follows Python's prompt.
func echoedAnswer(before, after string) string {
	_, typed, prompted := strings.Cut(before[strings.LastIndexByte(before, '\n')+1:], ">>> ")
	if !prompted || !argumentsBefore.MatchString(typed) {
		return ""
	}
	if found := echoed.FindStringSubmatch(after); found != nil {
		return found[1]
	}
	return ""
}
