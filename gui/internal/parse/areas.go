package parse

import (
	"regexp"
	"slices"
	"strings"

	"knightwalk/engine"
)

// namedAreas reads the holes, targets, traps or walls after their name.
func (s *scanner) namedAreas(n name) {
	after := s.cursor
	if ahead := after; after.peek().endsLine() && ahead.nextAcrossLines().opens() {
		for after.peek().endsLine() {
			after.next()
		}
	}
	entries, err := readAreas(&after, n.key)
	if err != nil {
		if !s.lenient() && n.leads {
			s.fail(err)
		}
		s.cursor = after // so that no text is read twice
		return
	}
	s.cursor = after
	if e := s.draft.values[n.key]; e.given && e.name == n.text && !strings.HasSuffix(n.text, "s") && s.boundary == noBoundary {
		s.draft.addToList(n.key, entries...) // "hole: a1" and then "hole: b2"
		return
	}
	s.assign(n, entry{line: n.line})
	if s.draft.has(n.key) {
		*s.draft.list(n.key) = entries
	}
}

// setCell gives the draft a value that stands by itself, as a table's cell or an argument does.
func (s *scanner) setCell(k key, e entry) {
	if s.draft.set(k, e); k.isList() {
		entries, err := cellAreas(e.text, e.line, k)
		s.fail(err)
		s.draft.addToList(k, entries...)
	}
}

// joiner returns what stands between a rectangle's corners, or a wall's two squares.
func (k key) joiner() string {
	if k == keyWalls {
		return "/"
	}
	return ":"
}

// An areaList is a list of squares and rectangles that is being read.
type areaList struct {
	entries []entry
	starts  []int // how many entries there were at each open bracket
	key     key
	joining bool // the joiner has just been read
}

// readAreas reads squares and rectangles, up to the end of the line or of their
// list: "a1 b2:c3", "(0,0), (1,1)" or [[0,0], [[1,1], [2,2]]]. Inside the list,
// two squares in brackets are a rectangle's corners. Walls are read alike, with
// a slash for the colon.
func readAreas(c *cursor, k key) ([]entry, error) {
	list, most := areaList{key: k}, engine.MaxAreas
	if k == keyWalls {
		most, c.slashParts = engine.MaxWalls, true
		defer func() { c.slashParts = false }()
	}
	for {
		after := *c
		t := after.next()
		if len(list.starts) == 0 && endsAreas(t, *c, after) {
			if list.joining {
				return nil, refuseArea(t, k)
			}
			return list.entries, nil
		}
		*c = after
		if err := list.add(c, t); err != nil {
			return nil, err
		}
		switch {
		case len(list.entries) <= most+1: // one more may be a corner
		case k == keyWalls:
			return nil, refuseLine(t.line, "walls are limited to 100,000, and here are more")
		default:
			return nil, refuseLine(t.line, "holes, targets and traps are limited to 10,000 entries, and here are more; a rectangle is one entry")
		}
	}
}

func endsAreas(t token, before, after cursor) bool {
	switch t.is {
	case lineEnd: // a list in YAML goes on, with a dash on each line
		return !after.take("-") || startsName(after)
	case word:
		return !isChessName(t.text) && (startsName(before) || keyOf(t.text) != keyNone)
	case quoted:
		return after.peek().gives()
	default:
		return t.is == textEnd || t.closes()
	}
}

func (l *areaList) add(c *cursor, t token) error {
	switch {
	case t.is == textEnd:
		return refuseLine(t.line, "a list of squares is never closed; the text may have been cut short")
	case t.isSymbol("{") && l.addObject(c):
	case isAmong(t.text, "from", "to"):
		c.take(":")
		l.joining = strings.EqualFold(t.text, "to") && len(l.entries) > slices.Max(append(l.starts, 0))
	case t.opens():
		if l.starts = append(l.starts, len(l.entries)); len(l.starts) > maxDepth {
			return atLine(t.line, refuseDepth())
		}
	case t.closes():
		l.closeBracket()
	case t.isSymbol(l.key.joiner()) && len(l.entries) > 0 && !strings.Contains(l.entries[len(l.entries)-1].text, l.key.joiner()):
		l.joining = true
	case t.endsLine(), t.isOneOf(",;|-."), isBlank(t.text):
	case t.is == quoted && !isWhole(t.text):
		inner, err := cellAreas(unquoter.Replace(t.text), t.line, l.key)
		l.entries = append(l.entries, inner...)
		return err
	case (t.is == number || t.is == quoted) && c.take(","):
		l.addSquare(entry{text: t.text + "," + c.nextAcrossLines().text, line: t.line})
	case isChessName(t.text):
		l.addSquare(t.entry())
	default:
		return refuseArea(t, l.key)
	}
	return nil
}

var twoMembers = regexp.MustCompile(`^\s*["']?(\w+)["']?\s*:\s*(-?\d+)\s*,\s*["']?(\w+)["']?\s*:\s*(-?\d+)\s*\}`)

// addObject reads the rest of {"row": 6, "column": 4}, and reports whether that came next.
func (l *areaList) addObject(c *cursor) bool {
	m := twoMembers.FindStringSubmatch(c.text[c.at:])
	if m == nil {
		return false
	}
	values := map[key]string{keyOf(m[1]): m[2], keyOf(m[3]): m[4]}
	if values[keyRow] == "" || values[keyColumn] == "" {
		return false
	}
	l.addSquare(entry{text: values[keyRow] + "," + values[keyColumn], line: c.line})
	c.at, c.line = c.at+len(m[0]), c.line+strings.Count(m[0], "\n")
	return true
}

// holdsSquares reports whether the braces that c has entered hold squares, and not other members.
func holdsSquares(c cursor) bool {
	after := c
	t := after.nextAcrossLines()
	return !after.peek().gives() || t.text == "from" || new(areaList).addObject(&c)
}

func (l *areaList) addSquare(e entry) {
	if l.joining {
		l.entries[len(l.entries)-1].text += l.key.joiner() + e.text
	} else {
		l.entries = append(l.entries, e)
	}
	l.joining = false
}

func (l *areaList) closeBracket() {
	depth := len(l.starts)
	if start := l.starts[depth-1]; len(l.entries) == start+2 && (depth == 2 || l.key == keyWalls && !strings.Contains(l.entries[start].text, "/")) {
		l.entries[start].text += l.key.joiner() + l.entries[start+1].text
		l.entries = l.entries[:start+1]
	}
	l.starts = l.starts[:depth-1]
}

// cellAreas reads a text that holds squares and rectangles and nothing else.
func cellAreas(text string, line int, k key) ([]entry, error) {
	c := cursor{text: text, line: line, plain: true}
	if isBlank(text) {
		return nil, nil
	}
	entries, err := readAreas(&c, k)
	if rest := c.next(); err == nil && rest.is != textEnd {
		return nil, refuseArea(rest, k)
	}
	return entries, err
}

func refuseArea(t token, k key) error {
	if k == keyWalls {
		return atLine(t.line, refuseWall(t.text))
	}
	noun := "hole or target"
	if k == keyTraps {
		noun = "trap"
	}
	return refuseLine(t.line, "a %s must be a square such as 6,4 or e2, or a rectangle such as a8:h8, not %s", noun, shown(t.text))
}

var duration = regexp.MustCompile(`^\d+(\.\d+ ?[mµn]?s?| ?[mµn]?s|)$`)

// isWallTime reports whether a value called "wall" is the time that a program took.
func isWallTime(k key, text string) bool { return k == keyWalls && duration.MatchString(text) }
