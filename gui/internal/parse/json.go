package parse

// stepSaved reads one token of the program's own JSON. Only "problem" is read,
// and strictly: to pass over a misspelt rule would answer another problem.
func (s *scanner) stepSaved(t token) {
	depth := len(s.brackets)
	inProblem := depth > 0 && s.brackets[depth-1].problem
	switch {
	case t.is == quoted && s.peek().isSymbol(":"):
		s.savedMember(name{token: t, key: keyOf(t.text), gives: s.next(), leads: true}, inProblem)
	case t.closes():
		if s.close(t); depth == 1 && s.boundary == beforeAll {
			s.fail(refuseLine(t.line, `this JSON has no "problem", or an empty one`))
		}
	case t.isSymbol(",") || t.is == textEnd:
	case inProblem:
		s.fail(refuseLine(t.line, `expected a name in quotes and a colon, not %s`, shown(t.text)))
	case t.opens():
		if s.push(bracket{token: t}); depth == 0 {
			s.boundary = beforeAll
		}
	}
}

func (s *scanner) savedMember(n name, inProblem bool) {
	after := s.cursor
	value := after.nextAcrossLines()
	switch {
	case inProblem && (n.key.isRequired() || n.key.isRule()):
		s.named(n)
	case inProblem:
		s.fail(refuseLine(n.line, "a problem has no %s; it has rows and columns or a size, moves, start, piece, edge, holes, targets, traps and walls", shown(n.text)))
	case n.text == "problem" && value.isSymbol("{"):
		s.cursor = after
		s.push(bracket{token: value, record: true, problem: true})
	case n.key == keyExpected && !value.opens():
		s.named(n)
	}
}
