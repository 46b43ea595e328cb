package parse

import (
	"regexp"
	"strings"
)

// A pass says how hard a scan looks for problems.
type pass uint8

const (
	skipBoth     pass = iota // passes over lone numbers and comments
	readLone                 // takes numbers that stand one or two to a line
	readComments             // and takes comments as ordinary text
)

// A section is a part of a page, begun by a heading.
type section uint8

const (
	inText    section = iota
	inInput           // after "Input" or "Example", until the problem is whole
	inRemark          // after "Explanation" or "Constraints"
	inPrinted         // after "Stdout": what a program printed, which is never read
)

// A scanner walks once through a text and hands what it finds to its collector.
// It tries each line as a table's header and as bare numbers, and otherwise
// goes token by token, looking for names, lists, calls and commands. No look
// ahead goes further than a few tokens or lines, so time grows with the text.
type scanner struct {
	cursor
	collector
	pass pass

	// What the text as a whole is.
	code      bool // a program, in which most values are not a problem's
	data      bool // JSON or lists, whose brackets must match
	namedKind kind // of its named values: kindSaved in the program's own JSON

	previous   token
	brackets   []bracket
	section    section
	judgeSeen  Judge            // the judge whose page this is, if it shows
	variables  map[string]entry // the numbers last given to names
	declared   map[string]Judge // the order that the text gives each function, and "" its lists
	accounted  map[entry]bool   // answers that were checked, or have had their note
	header     header           // of the last table
	runLength  int              // how many problems the last run held, if nothing has come since
	run        run              // bare numbers that are yet to be grouped
	boundary   boundary
	paragraph  int // the line after the last empty one
	loopLine   int // the last line with a "for", whose counters are no values
	emptyCalls int // how many calls without numbers have been looked at
	valueEnd   int // where the last named value ended

	labelled         bool // something was found other than bare numbers
	skippedLone      bool
	skippedComment   bool
	commentedExample bool // a comment that was skipped has an "Input:"
	strayLine        int  // the first line among bare numbers that starts like one, but is not
}

func scan(text string, o Options, r pass) *scanner {
	s := &scanner{cursor: cursor{text: text, line: 1, plain: r == readComments}, pass: r}
	s.options, s.variables, s.declared, s.accounted = o, map[string]entry{}, map[string]Judge{}, map[entry]bool{}
	s.data = startsWithData(s.cursor)
	if s.data && strings.Contains(text, `"format"`) && strings.Contains(text, `"problem"`) {
		s.namedKind = kindSaved
	} else if s.data {
		s.namedKind = kindJSON
	}
	s.code = !s.data && looksLikeCode(text)
	s.scanAll()
	if s.data && len(s.brackets) > 0 {
		open := s.brackets[len(s.brackets)-1]
		s.fail(refuseLine(open.line, "this %s is never closed; the text may have been cut short", open.text))
	}
	s.finish()
	if s.strayLine != 0 && !s.labelled {
		s.fail(refuseLine(s.strayLine, "this is not a problem's numbers; write n, k, row and column, or start the line with #"))
	}
	return s
}

func startsWithData(c cursor) bool {
	t := c.nextAcrossLines()
	if t.is == word && strings.HasPrefix(t.text, "json") { // after a code fence
		t = c.nextAcrossLines()
	}
	return t.opens() && (t.text == "{" || c.nextAcrossLines().is != word)
}

func startsWithInput(comment string) bool {
	for line := range strings.Lines(comment) {
		if label, _, ok := strings.Cut(line, ":"); ok && keyOf(label) == keyInput {
			return true
		}
	}
	return false
}

func looksLikeCode(text string) bool {
	for line := range strings.Lines(text) {
		first, rest, _ := strings.Cut(strings.TrimLeft(line, " \t"), " ")
		switch first {
		case "return", "import", "#include", "package":
			return true
		case "def", "class", "func", "function", "fn", "fun", "public", "impl":
			if strings.ContainsAny(rest, "({") || strings.HasSuffix(rest, ":\n") {
				return true
			}
		case "for":
			if strings.HasPrefix(rest, "(") || strings.HasSuffix(rest, ":\n") || strings.HasSuffix(rest, "{\n") {
				return true
			}
		}
	}
	return false
}

func (s *scanner) scanAll() {
	s.previous = token{is: lineEnd}
	for s.err == nil && s.at < len(s.text) {
		if (s.at == 0 || s.text[s.at-1] == '\n') && s.wholeLine() {
			continue
		}
		t := s.next()
		s.step(t)
		if t.is != comment {
			s.previous = t
		}
	}
	s.endRun()
}

// wholeLine reads the line at the cursor if it is empty, a table's header or
// bare numbers, and reports whether it did.
func (s *scanner) wholeLine() bool {
	line := s.restOfLine()
	switch {
	case isEmptyRow(line):
		s.skipLine()
		s.paragraph = s.line
		return true
	case s.section == inPrinted:
		return false
	case len(s.brackets) == 0 && (s.moreRows() || s.bareLine(line) || s.flagsLine(line) || s.table(line)):
		return true
	case s.namedKind != kindSaved && s.section != inRemark && (!s.data || s.count() == 0):
		s.noteOrder(line)
	}
	return false
}

func (s *scanner) step(t token) {
	if !t.endsLine() {
		s.endRun()
	}
	switch {
	case t.is == lineEnd:
		s.dropOpenParentheses()
	case t.is == comment:
		s.skippedComment = true
		s.commentedExample = s.commentedExample || startsWithInput(t.text)
		if d := &s.draft; d.line == t.line && d.complete() && !d.isCall {
			d.offer(answerInComment(t.text, t.line))
		}
	case s.namedKind == kindSaved:
		s.stepSaved(t)
	case t.is == word:
		s.words(t)
	case s.section == inPrinted:
	case t.is == quoted:
		s.quotation(t)
	case t.opens():
		s.open(t, name{})
	case t.closes():
		s.close(t)
	}
}

// quotation reads a string: as a name if a value follows, and as text if it is
// all that its line holds.
func (s *scanner) quotation(t token) {
	switch next := s.peek(); {
	case next.gives():
		s.named(name{token: t, key: keyOf(t.text), gives: s.next(), leads: true})
	case s.previous.is == lineEnd && next.endsLine() && len(s.brackets) == 0:
		s.inside(t)
	case hasRowOfNumbers(t.text) && isNumeric(strings.ReplaceAll(t.text, ".", "")) && !s.previous.gives() && s.previous.is != quoted:
		section := s.section // a test's row in a string
		s.section = inInput
		s.inside(t)
		s.section = section
	case strings.Contains(t.text, "{") && interpolatedCall.MatchString(t.text): // like a comment, read only for want of better
		if s.skippedComment = true; s.pass == readComments {
			t.text = interpolatedCall.FindStringSubmatch(t.text)[1]
			s.inside(t)
		}
	}
}

// interpolatedCall captures the call in f"{knightProbability(3, 2, 0, 0):.5f}".
var interpolatedCall = regexp.MustCompile(`\{[\w.()]*?(\w+\(\d[\d, ]*\))[:}]`)

// unquoter leaves no quotes in a string, so that it holds no strings in turn.
var unquoter = strings.NewReplacer(`\n`, " ", `\r`, " ", `\t`, " ", `\"`, " ", `"`, " ", "'", " ", "“", " ", "”", " ", "‘", " ")

// inside scans the text of a string, all of which counts as on the string's line.
func (s *scanner) inside(t token) {
	outer, brackets := s.cursor, s.brackets
	text := unquoter.Replace(t.text)
	s.cursor, s.brackets = cursor{text: text, line: t.line}, nil
	s.scanAll()
	s.cursor, s.brackets = outer, brackets
}

// heading begins the section that n names.
func (s *scanner) heading(n name) {
	isAside := n.key == keyRemark || n.key == keyPrinted
	if isAside && (len(s.brackets) > 0 || s.draft.started() && !s.draft.complete() && !s.draft.tentative) ||
		s.code && s.section != inPrinted && n.text[0] >= 'a' && n.text[0] <= 'z' && !s.peek().opens() { // the "case 1:" of a switch
		return
	}
	s.labelled = true
	switch n.key {
	case keyRemark:
		s.section, s.boundary = inRemark, beforeProblem
		return
	case keyPrinted:
		s.section = inPrinted
		return
	default:
	}
	if s.section = inInput; n.key == keyInput {
		s.header = header{}
	}
	if len(s.brackets) == 0 {
		s.boundary = beforeAll
	}
	switch plainName(n.text) {
	case baekjoonInput:
		s.judgeSeen = baekjoon()
	case geeksInput:
		s.judgeSeen = geeksForGeeks()
	}
	after := s.cursor
	switch t := after.next(); {
	case t.is == quoted && n.key == keyInput && (n.is == quoted || after.peek().endsLine()):
		s.cursor = after
		s.inside(t)
	case t.opens():
		s.cursor = after
		s.open(t, n)
	default:
		s.bareTail(n.key == keyInput)
	}
}

// lenient reports whether values here may well have nothing to do with a problem.
func (s *scanner) lenient() bool {
	return s.section == inRemark || s.code && s.section != inInput
}

// A bracket is one that has been opened and not yet closed.
type bracket struct {
	token
	call     name // the function whose arguments it holds, if any
	record   bool // it holds one problem, at most
	problem  bool // it is the "problem" of the program's own JSON
	boundary boundary
}

// dropOpenParentheses forgets those that a line of prose left open.
func (s *scanner) dropOpenParentheses() {
	for last := len(s.brackets) - 1; last >= 0 && !s.code && !s.data && s.brackets[last].text == "("; last-- {
		s.brackets = s.brackets[:last]
	}
}

// open reads what a bracket holds if that is a list of values, and otherwise
// steps inside. The bracket is the value of n, or the arguments of a call to n.
func (s *scanner) open(t token, n name) {
	if s.list(t, n) {
		return
	}
	// An object holds a problem of its own, unless it is a part of one.
	isPart := n.key != keyNone || n.gives.is == symbol && s.draft.started() && !s.draft.complete()
	b := bracket{token: t, record: !isPart && (t.text == "{" || isSolver(n.text))}
	if t.text == "(" && n.gives.is != symbol {
		b.call = n
	}
	s.push(b)
}

func (s *scanner) push(b bracket) {
	if len(s.brackets) == maxDepth {
		s.fail(atLine(b.line, refuseDepth()))
		return
	}
	if b.record {
		b.boundary, s.boundary = s.boundary, beforeAll
	}
	s.brackets = append(s.brackets, b)
}

func (s *scanner) close(t token) {
	last := len(s.brackets) - 1
	if s.data && (last < 0 || closerOf(s.brackets[last].text[0]) != t.text[0]) {
		s.fail(refuseLine(t.line, "this %s closes nothing that is open", t.text))
	}
	if last < 0 {
		return
	}
	b := s.brackets[last]
	s.brackets = s.brackets[:last]
	switch {
	case !b.record:
		if _, takesProblem := s.declared[b.call.text]; takesProblem {
			s.readRowTolerance(b.call)
		}
	case s.boundary == beforeAll: // it held nothing
		s.boundary = b.boundary
		s.readRowTolerance(b.call)
	default:
		if s.boundary = beforeProblem; b.call.text != "" && s.draft.complete() {
			s.answerOfCall(b.call, &s.draft)
		}
	}
}
