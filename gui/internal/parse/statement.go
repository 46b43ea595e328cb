package parse

import (
	"regexp"
	"strings"
)

// A statement is one of a program's, reduced to what shows whether it tests a call.
type statement struct {
	// shape is its words, in small letters, and its signs, each between spaces.
	// The call or its result is @ and a number is #: " assert abs ( @ - # ) < # ".
	shape   string
	numbers []entry
	comment token
	isLater bool // it uses the result of an earlier one, where the call is
}

// Patterns in the text around a call.
var (
	// dressing matches the mark of a comment or a list, and the receiver of the call.
	dressing = regexp.MustCompile(`^[\s#/*]*(?:\d+[.)] |[->•] )?|(?:new )?(?:\w+(?:\[\w*\]|<\w*>)?(?:\([^()]*\)|\{\})?(?:\.(?:new )?|::|->))+$`)
	stored   = regexp.MustCompile(`(\w+)(?: *: *\w+| float\d*)? *(?::?=|<-)\s*$`)
	guard    = regexp.MustCompile(`(?is)^[^\n]*\bif\b.{0,160}(err|fail|fatal|panic|throw|raise|exit|abort|stop|wrong)`)
	// below matches a comment on the next line that cannot be about a later one.
	below    = regexp.MustCompile(`^\s*?(?:((?:#|//) *=>.*)|((?:#|//).*)(?:\s*\}|\n *\n|\s*$))`)
	wordPart = regexp.MustCompile(`\p{Lu}+\p{Ll}*|[\p{Ll}\p{Lo}]+`)
)

// answerOfCall reads the answer that the statement around a call holds it to,
// or a later one that uses its result. The cursor is just after the call.
func (s *scanner) answerOfCall(call name) {
	const reach, subject = 400, "theCall"
	before := s.text[max(0, call.start-reach):call.start]
	start := strings.LastIndexByte(before, '\n') + 1
	for start > 1 && strings.ContainsAny(before[start-2:start-1], "(,=") {
		start = strings.LastIndexByte(before[:start-1], '\n') + 1
	}
	start = max(start, strings.LastIndex(before, "); ")+1)
	before = dressing.ReplaceAllString(before[start:], "")
	c := cursor{text: before + " " + subject + " " + s.text[s.at:min(s.at+reach, len(s.text))], line: s.line - strings.Count(before, "\n")}
	d := &s.draft
	d.isCall = true
	for result, found := subject, false; c.at < len(c.text); {
		lineStart := strings.LastIndexByte(c.text[:c.at], '\n') + 1
		st := s.statement(&c, result, found)
		switch {
		case !strings.Contains(st.shape, "@"):
			continue
		case found && assigned.MatchString(st.shape):
			return
		}
		d.lastLine = c.line
		if next := below.FindStringSubmatch(c.text[c.at:]); st.comment.text == "" && next != nil {
			st.comment = token{text: next[1] + next[2], line: c.line}
		} else if st.comment.text == "" && strings.HasPrefix(before, ">>> ") { // what an interpreter printed
			st.comment = token{text: c.restOfLine(), line: c.line}
		}
		st.give(d, func() bool { return guard.MatchString(c.text[lineStart:]) })
		if !found {
			variable := stored.FindStringSubmatch(before)
			if variable == nil || !strings.HasSuffix(st.shape, " @ ") {
				return
			}
			result, found = variable[1], true
		}
	}
}

// statement reads up to the end of the next statement, in which subject stands
// for the call. By a later one the variables may have changed, so it takes only tolerances from them.
func (s *scanner) statement(c *cursor, subject string, isLater bool) statement {
	st := statement{isLater: isLater}
	var words []string
	for depth, last := 0, (token{}); ; {
		t := c.next()
		if t.text == "-" && c.byteAt(t.end) == '-' || t.text == "%" && last.isSymbol(")") && depth == 0 { // in Lua and MATLAB
			t.is, t.text = comment, c.restOfLine()
			c.at += len(t.text)
		}
		if e, ok := s.variables[t.text]; ok && t.is == word && t.text != subject && !isWhole(e.text) && (!isLater || roundSize.MatchString(e.text)) {
			t.is, t.text = number, e.text
		}
		goesOn := depth > 0 || last.isOneOf(`== . \`) || c.peek().isSymbol(".")
		switch {
		case t.is == textEnd, t.is == lineEnd && !goesOn, t.isOneOf("{}&"), t.is == word && (t.text == "and" || t.text == "or"),
			t.isSymbol(";") && depth == 0 && !c.peek().endsLine():
			st.shape = clutter.Replace(" " + strings.Join(words, " ") + " ")
			return st
		case t.is == comment:
			st.comment = t
		case t.is == number && last.isSymbol("/") && len(words) > 1 && words[len(words)-2] == "#": // 1.0 / 16
			words = words[:len(words)-1]
			st.numbers[len(st.numbers)-1].text += " / " + withoutSuffix(t.text)
		case t.is == number:
			words, st.numbers = append(words, "#"), append(st.numbers, entry{text: withoutSuffix(t.text), line: t.line})
		case t.is == quoted:
			words = append(words, `"`)
		case t.is == word:
			words = appendWords(words, t.text, subject)
		case t.is == symbol && !t.isOneOf("@#;"):
			depth = max(0, depth+strings.Count(t.text, "(")-strings.Count(t.text, ")"))
			words = append(words, t.text)
		}
		last = t
	}
}

// appendWords appends the words of a name such as assertAlmostEqual or got-want.
func appendWords(words []string, name, subject string) []string {
	for i, part := range strings.Split(name, "-") {
		if i > 0 {
			words = append(words, "-")
		}
		if part == subject {
			words = append(words, "@")
		} else {
			words = append(words, strings.ToLower(strings.Join(wordPart.FindAllString(part, -1), " ")))
		}
	}
	return words
}
