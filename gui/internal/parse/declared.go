package parse

import "slices"

// noteOrder looks for the four names side by side at the start of a line, as in
// "def walk(n, x, y, k)" or "// n, row, column, k, want". They give the order
// of that function's arguments, or of the values that follow.
func (s *scanner) noteOrder(line string) {
	const reach = 200
	c := cursor{text: line[:min(len(line), reach)], plain: true}
	var keys []key
	var function string
	var last token
	for t := c.next(); t.is != textEnd && t.is != number && !t.isSymbol("=="); last, t = t, c.next() {
		k := keyOf(t.text)
		switch {
		case t.is == quoted && k == keyNone: // "n,k,row,column", before a test's rows
			c, keys, function = cursor{text: t.text, plain: true}, nil, ""
		case t.isSymbol("(") && last.is == word && last.end == t.start:
			keys, function = nil, last.text
		case t.is != word && t.is != quoted || isTypeName(t.text):
		case k != keySize && k != keyMoves && k != keyRow && k != keyColumn || slices.Contains(keys, k):
			keys = nil
		default:
			if keys = append(keys, k); len(keys) == perProblem {
				if _, known := s.declared[function]; !known || function == "" {
					s.declared[function] = Judge{Name: "the text", order: Order{[4]key(keys)}}
				}
				return
			}
		}
	}
}

// judgeOfCall returns the judge whose order a call to this function follows, or
// the zero Judge if nothing shows it. A list is a call to no function.
func (s *scanner) judgeOfCall(function string) Judge {
	if judge, ok := s.declared[function]; ok {
		return judge
	}
	switch plainName(function) {
	case "knightprobability":
		return leetCode()
	case "findprob":
		return geeksForGeeks()
	}
	return s.declared[""]
}

// judgeOfRun does the same for bare numbers.
func (s *scanner) judgeOfRun() Judge {
	if s.judgeSeen.Name != "" || s.code {
		return s.judgeSeen
	}
	return s.declared[""]
}
