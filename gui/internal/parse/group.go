package parse

import (
	"cmp"
	"slices"
	"strings"

	"knightwalk/gui/internal/format"
)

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

func isWhole(text string) bool {
	_, ok := parseWhole(text)
	return ok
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
