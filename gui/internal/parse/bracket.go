package parse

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
	case s.boundary == beforeAll: // it held nothing
		s.boundary = b.boundary
	default:
		if s.boundary = beforeProblem; b.call.text != "" && s.draft.complete() {
			s.answerOfCall(b.call)
		}
	}
}
