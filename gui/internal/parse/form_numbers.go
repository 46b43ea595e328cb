package parse

import (
	"cmp"
	"slices"
	"strings"

	"knightwalk/gui/internal/format"
)

// perProblem is how many bare numbers make a problem.
const perProblem = 4

// maxNumbers is the most bare numbers that a text within the limits can hold.
const maxNumbers = (perProblem+1)*MaxCases + 1

// A run holds bare numbers from lines that follow one another. They are grouped
// into problems only at its end, since the first may count the others.
type run struct {
	values   []entry
	hasRow   bool // some line holds three values or more
	cells    bool // some line is cut into cells, as a table's are
	expected bool // a heading announced the numbers
	scratch  []string
}

// bareLine adds a line to the run if it holds bare values, and reports whether
// it did. One value among numbers may be bad: it will be refused by name.
func (s *scanner) bareLine(line string) bool {
	if !s.addToRun(withoutBullet(line)) {
		if s.strayLine == 0 && (len(s.run.values) > 0 || s.count() > 0) && startsWithDigit(line) {
			s.strayLine = s.line
		}
		return false
	}
	s.skipLine()
	return true
}

// bareTail reads the bare numbers that follow a label on its line. Unless the
// label announces input, there must be a whole problem's worth.
func (s *scanner) bareTail(announced bool) bool {
	if len(s.brackets) > 0 || s.peek().is != number {
		return false
	}
	// The look ahead is short, as a long line may hold many labels.
	const reach = 200
	line, _, ends := strings.Cut(s.text[s.at:min(s.at+reach, len(s.text))], "\n")
	if !ends && len(line) == reach {
		return false
	}
	// An answer may follow on the same line: "Input: 3 2 0 0 Output: 0.0625".
	for c := (cursor{text: line}); c.at < len(line); {
		if before := c; c.next().is == word && startsName(before) {
			line = line[:before.at]
		}
	}
	if !announced && !hasRowOfNumbers(line) || !s.addToRun(line) {
		return false
	}
	s.at += len(line)
	return true
}

func (s *scanner) addToRun(line string) bool {
	if first := strings.TrimLeft(line, " \t"); first == "" || strings.ContainsAny(first[:1], "([{#/") {
		return false
	}
	if len(s.run.values) == 0 && !strings.ContainsAny(line, "0123456789") {
		return false
	}
	line, remark, _ := strings.Cut(line, " #")
	if before, after, ok := strings.Cut(line, " //"); ok {
		line, remark = before, after
	}
	line, answer := cutArrow(line)
	if strings.ContainsAny(line, "=:<>{[") {
		return false
	}
	delimiter := delimiterOf(line)
	cells, _ := splitRow(s.run.scratch[:0], line, delimiter)
	if cells = trimEmpty(cells); remark != "" && answer == "" && len(cells) == perProblem {
		if k, e := answerInComment(remark, s.line); k != keyNone && (k == keyExpected || strings.ContainsAny(e.text, "./%")) {
			answer = e.text
		}
	}
	if s.run.scratch = cells; answer != "" {
		cells = append(cells, answer)
	}
	cells, ok := s.bareValues(cells)
	if !ok {
		return false
	}
	if len(s.run.values)+len(cells) > maxNumbers {
		s.fail(refuseCount(s.line))
		return true
	}
	if delimiter == ',' && len(cells) > perProblem && slices.Contains(cells, "000") {
		s.fail(refuseLine(s.line, "commas separate the values here, so write 1000 and not 1,000"))
	}
	r := &s.run
	r.hasRow, r.cells = r.hasRow || len(cells) > 2, r.cells || delimiter != ' ' && len(cells) > 1
	r.expected = r.expected || s.section == inInput
	for _, cell := range cells {
		r.values = append(doubled(r.values), entry{text: cell, line: s.line})
	}
	return true
}

// cutArrow splits "3 2 0 0 -> 0.0625".
func cutArrow(line string) (problem, answer string) {
	if strings.ContainsAny(line, ">→") {
		for _, arrow := range []string{"->", "=>", "→"} {
			if problem, answer, ok := strings.Cut(line, arrow); ok {
				return problem, strings.TrimSpace(answer)
			}
		}
	}
	return line, ""
}

// bareValues returns a line's cells without the notes after an answer, and
// whether they are bare values.
func (s *scanner) bareValues(cells []string) ([]string, bool) {
	if len(cells) > perProblem+1 && !slices.ContainsFunc(cells[perProblem+1:], isValue) {
		cells = cells[:perProblem+1]
	}
	values, names := 0, 0
	for i, cell := range cells {
		if isValue(cell) || i == 0 && len(cells) > 1 && isEndless(cell) || i > 0 && i < perProblem-1 && isWordFor(keyStart, cell) {
			values++
		} else if keyOf(cell) != keyNone {
			names++
		}
	}
	switch bad := len(cells) - values; {
	case names > 0 || len(cells) == 0:
		return nil, false
	case len(cells) == 1 && bad == 1: // a word in the middle of a column of numbers
		return cells, !s.run.hasRow && len(s.run.values)%perProblem != 0 && !s.labelled && isLetter(cells[0][0]) &&
			!strings.Contains(cells[0], " ")
	default:
		return cells, bad == 0 || bad == 1 && values >= 3
	}
}

// endRun makes problems of the run, unless its numbers are a page's clutter.
func (s *scanner) endRun() {
	r := s.run
	if len(r.values) == 0 {
		return
	}
	s.run = run{scratch: r.scratch}
	switch {
	case r.expected, r.hasRow && !s.lenient(), s.pass >= readLone && (!s.lenient() || s.count() == 0):
		s.group(r)
	default:
		s.skippedLone = true
	}
}

// group cuts a run into problems. A problem may be spread over lines, but no
// line ends one problem and begins another unless it holds whole ones.
func (s *scanner) group(r run) {
	values, counter, perProblem := r.values, entry{}, len(s.options.Order.sequence())
	if s.startsWithCount(r) {
		counter, values = values[0], values[1:]
	}
	found := 0
	for ; len(values) > 0 && s.err == nil; found++ {
		n := problemLength(values, perProblem)
		if onLine := lineLength(values); !r.cells && onLine > perProblem+1 && onLine%perProblem == 0 {
			for ; onLine > perProblem; onLine -= perProblem {
				s.positional(values[0].line, values[:perProblem], kindBare, s.judgeOfRun())
				values = values[perProblem:]
				found++
			}
			n = perProblem
		}
		s.positional(values[0].line, values[:n], kindBare, s.judgeOfRun())
		values = values[n:]
	}
	s.runLength = found
	if want, _ := parseWhole(counter.text); counter.text != "" && want != found {
		s.fail(refuseLine(counter.line, "the first number announces %s, but the text has %s", format.Count(want, "problem"), format.Grouped(found)))
	} else if counter.text != "" && (lineLength(r.values) > 1 || lineLength(r.values[1:]) < perProblem-1) { // above whole rows, it is plainly a count
		s.account.note(counter.line, "the first number, %s, was taken as the number of problems", counter.text)
	}
}

// lineLength counts the values that stand on the same line as the first.
func lineLength(values []entry) int {
	n := 1
	for n < len(values) && values[n].line == values[0].line {
		n++
	}
	return n
}

// problemLength counts the values of the first problem, with its answer.
func problemLength(values []entry, need int) int {
	n := lineLength(values)
	if slices.ContainsFunc(values[:min(len(values), need-1)], func(e entry) bool { return isStartText(e.text) }) {
		need--
	}
	for n < need && n < len(values) {
		more := lineLength(values[n:])
		if n+more > need && (n+more > need+1 || isWhole(values[need].text)) {
			return n
		}
		n += more
	}
	// A number on a line of its own that cannot be a size is the answer.
	if n == need && n < len(values) && lineLength(values[n:]) == 1 && isAnswerText(values[n].text, values[0].text) {
		n++
	}
	return n
}

// isAnswerText tells an answer from the next problem's size. A 1.0 is an answer
// unless sizes are written so too.
func isAnswerText(text, size string) bool {
	return strings.HasPrefix(text, "0") && text != "0" || strings.ContainsAny(text, "/%") || strings.Contains(text, "e-") ||
		strings.HasPrefix(text, "1.0") && !strings.Contains(size, ".")
}

// startsWithCount reports whether the run's first number counts the problems.
func (s *scanner) startsWithCount(r run) bool {
	values, perProblem := r.values, len(s.options.Order.sequence())
	count, ok := parseWhole(values[0].text)
	onLine := lineLength(values)
	switch fits := len(values)-1 == count*perProblem; {
	case !ok, len(values) < perProblem, len(values) == perProblem && (onLine > 1 || !isStartText(values[perProblem-1].text)):
		return false
	case onLine == 1:
		second := lineLength(values[1:])
		return fits || second >= perProblem || second == perProblem-1 && isStartText(values[perProblem-1].text)
	case !fits || r.cells || onLine < len(values):
		return false
	case count > 1:
		return true
	}
	// "1 3 0 0 0" is a count and a problem, or a problem and its answer.
	counted, answered := s.isProblem(values[1:]), s.isProblem(values[:perProblem])
	if counted && answered {
		s.fail(refuseLine(values[0].line, "the 1 may count the problems or be a board's size; "+
			"put a count on a line of its own, or write the answer as a decimal such as 0.0"))
	}
	return counted
}

func (s *scanner) isProblem(values []entry) bool {
	var d draft
	if s.options.FromOne {
		d.origin = 1
	}
	for i, k := range s.options.Order.sequence() {
		if strings.Contains(values[i].text, ".") {
			return false
		}
		d.set(k, values[i])
	}
	if len(values) < perProblem {
		s.options.override(&d)
	}
	_, err := d.problem()
	return err == nil
}

// positional begins a problem from values without names. The judge, if the text
// shows one, decides their order, unless the options state it outright.
func (s *scanner) positional(line int, values []entry, k kind, judge Judge) {
	if s.boundary == beforeAll && s.draft.tentative {
		s.finish()
	}
	s.begin()
	o, d := s.options, &s.draft
	s.runLength = 0
	if judge.Name == "" || o.Order != (Order{}) && !o.bareOnly {
		judge = Judge{order: Order{cmp.Or(o.Order.keys, usualOrder())}, fromOne: o.FromOne}
		s.account.bare = s.account.bare || len(values) > 0
	}
	d.line, d.kind, d.tentative, d.isExample, s.boundary = line, k, false, s.section == inInput, noBoundary
	if len(values) > 0 {
		if d.order = judge.order; judge.fromOne {
			d.origin = 1
		}
	}
	if s.section == inInput {
		s.section = inText
	}
	if left := d.fill(values); left > 0 {
		s.fail(refuseLine(line, "%d values are too many: a problem is %s, and then perhaps its answer; "+
			"a header row can name more columns", len(values), d.order.words()))
	}
}

// fill gives out values in the draft's order, and returns how many are left.
func (d *draft) fill(values []entry) int {
	keys := append(append(make([]key, 0, perProblem+1), d.order.sequence()...), keyExpected)
	for i := 0; i < len(keys) && len(values) > 0; i++ {
		k, text := keys[i], values[0].text
		// A comma is a decimal one only where the size has one too: 8,0 3,0 0,0 0,0.
		isPair := strings.Contains(text, ",") && !strings.Contains(d.values[keySize].text, ",") && !thousands.MatchString(text)
		if k == keyRow && keys[i+1] == keyColumn && (isStartText(text) || isPair) {
			k = keyStart
			i++
		}
		d.set(k, values[0])
		values = values[1:]
	}
	return len(values)
}

// answersOfRun reads the answers that a judge lists, one to a line, under the
// bare numbers of several problems.
func (s *scanner) answersOfRun(n name) {
	if s.finish(); s.err != nil {
		return
	}
	cases := s.cases[len(s.cases)-s.runLength:]
	for i := range cases {
		t := s.nextAcrossLines()
		claim, err := ClaimOf(t.text)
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
