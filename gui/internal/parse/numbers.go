package parse

import (
	"slices"
	"strings"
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
	cells := trimEmpty(splitLine(s.run.scratch[:0], line, delimiter))
	if remark != "" && answer == "" && len(cells) == perProblem {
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
	isValue := func(cell string) bool { return isNumeric(cell) || isSquareText(cell) }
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
