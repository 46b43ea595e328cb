package parse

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
		d.tentative, d.kind, d.isExample = tentative, s.namedKind(), s.section == inInput
	}
	d.set(n.key, e)
	s.labelled, s.runLength = true, 0
	if d.complete() {
		if s.answerAfter(" -> => → "); s.section == inInput {
			s.section = inText
		}
	}
}

func (s *scanner) namedKind() kind {
	switch {
	case s.saved:
		return kindSaved
	case s.data:
		return kindJSON
	}
	return kindNamed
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
