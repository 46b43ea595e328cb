package parse

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"knightwalk/engine"
)

// maxNotes is the most notes that a reading has, before one that says there are more.
const maxNotes = 10

// note tells the reader of something that looks meant, and was not used as it
// may have been meant.
func (a *account) note(line int, pattern string, args ...any) {
	if len(a.notes) == maxNotes {
		a.notes = append(a.notes, "there are more notes like these")
	} else if len(a.notes) < maxNotes {
		if text := atLine(line, fmt.Errorf(pattern, args...)).Message; !slices.Contains(a.notes, text) {
			a.notes = append(a.notes, text)
		}
	}
}

// isNew reports whether a name or a piece is yet to have its note, and takes it to have one now.
func (a *account) isNew(subject string) bool {
	if len(a.noted) == maxNotes*maxNotes || slices.Contains(a.noted, subject) {
		return false
	}
	a.noted = append(a.noted, subject)
	return true
}

// meantKey returns the optional value that an unknown name seems to be about,
// as "target row" is about targets, or keyNone.
func meantKey(name string) key {
	words := strings.Fields(wordsOf(name[:min(len(name), 100)]))
	if slices.Contains(words, "time") || slices.Contains(words, "clock") || slices.Contains(words, "case") {
		return keyNone
	}
	for _, word := range words {
		switch k := keyOf(word); {
		case k.isRule(), k == keyExpected:
			return k
		case isAmong(word, "goal", "destination"), isAmong(word, "dest", "end", "finish") && keyOf(words[len(words)-1]).isRequired():
			return keyTargets
		case word == "obstacle":
			return keyHoles
		case word == "weights":
			return keyPiece
		case isEndless(word):
			return keySize
		}
	}
	return keyNone
}

// noteNames notes those of some unknown names that look meant. The noun is
// "column" or "name".
func (a *account) noteNames(line int, noun string, names ...string) {
	var meant [keyCount][]string
	for _, name := range names {
		if k := meantKey(name); k != keyNone && len(meant[k]) < maxNotes && a.isNew(name) {
			meant[k] = append(meant[k], shown(name))
		}
	}
	for k, names := range meant {
		if names != nil {
			a.note(line, "%s read; the %s for that is called %v", wereNot(names), noun, key(k))
		}
	}
}

// wereNot begins a sentence: "a and b were not".
func wereNot(subjects []string) string {
	if len(subjects) == 1 {
		return subjects[0] + " was not"
	}
	return listed(subjects) + " were not"
}

// A lineRange is where a problem stands in a text.
type lineRange struct{ first, last int }

// decimalOrFraction captures a number that may be a chance, the sign before it,
// and any unit of time after it.
var decimalOrFraction = regexp.MustCompile(`([<>%\w.,/-]?=? ?)\b(0[.,]\d+(?:[eE]-\d+)?|1\.0+|\d(?:\.\d+)?[eE]-\d+|\d+/\d+|\d+(?:\.\d+)?%)((?: ?(?:m?s|sec\w*|MB)\b|[./]\d)?)`)

// wholeAfterCall captures the 1 of "print(f(1, 0, 0, 0), 1)".
var wholeAfterCall = regexp.MustCompile(`^[^,]*\(\d[\d, ]*\), *([01])\)`)

// ruleWithNumbers matches a piece's weights and a list of walls, which only look like answers.
var ruleWithNumbers = regexp.MustCompile(`(?i)piece\W+` + joinedParts + `|walls?\b(?:[^\pL]|\pL\d)*`)

// chancesIn returns the numbers in a line that look like answers.
func chancesIn(line string) []string {
	var found []string
	for _, m := range decimalOrFraction.FindAllStringSubmatch(ruleWithNumbers.ReplaceAllString(line, " "), 2*maxNotes) {
		sign, text := m[1], m[2]
		isList := strings.Contains(text, ",") && !strings.Contains(line, ";"+text)
		isBound := strings.ContainsAny(sign, "<>") && !strings.Contains(line, "=>") && !strings.Contains(line, "->")
		isTolerance := roundSize.MatchString(text) && (len(text) > len("0.01") || strings.ContainsAny(text, "eE"))
		if m[3] == "" && sign != "." && sign != "/" && sign != "%" && !isList && !isBound && !isTolerance && isChance(text) {
			found = append(found, text)
		}
	}
	return found
}

// noteUnchecked notes the numbers that look like answers, beside the problems
// that were found to expect none: on their lines, in a comment above, or just below.
func (s *scanner) noteUnchecked() {
	const linesBelow = 3
	if len(s.unchecked) == 0 {
		return
	}
	for _, c := range s.cases {
		for _, claim := range []*Claim{c.Expected, c.Output} {
			if claim != nil {
				s.accounted[entry{text: claim.Text, line: claim.Line}] = true
			}
		}
	}
	number, ranges := 0, s.unchecked
	for line := range strings.Lines(s.text) {
		for number++; len(ranges) > 0 && ranges[0].last+linesBelow < number; {
			ranges = ranges[1:]
		}
		if len(ranges) == 0 || len(s.account.notes) > maxNotes {
			return
		}
		s.noteLine(line, number, ranges[0])
	}
}

// noteLine notes the unchecked answers of a line, if it is beside the problem in r.
func (s *scanner) noteLine(line string, number int, r lineRange) {
	isComment := (cursor{text: line}).peek().is == comment
	if number < r.first-1 || number < r.first && !isComment || !strings.ContainsAny(line, "./%-;") && !strings.Contains(line, "),") {
		return
	}
	// Away from a call, 0.0 and 1.0 fill a table or give a row.
	isAway := !isComment && (number > r.last || !strings.Contains(line, "("))
	found := slices.DeleteFunc(chancesIn(line), func(text string) bool { return isAway && isWhole(text) })
	if m := wholeAfterCall.FindStringSubmatch(line); m != nil && !strings.Contains(line, "round") {
		found = append(found, m[1])
	}
	if found = slices.DeleteFunc(found, func(text string) bool { return s.accounted[entry{text: text, line: number}] }); len(found) > 0 {
		s.account.note(number, "%s checked; to check an answer, write expected = %s", wereNot(found), found[0])
	}
}

// noteUnreadRule notes a rule whose value is a sentence or an object, if that
// seems to differ from the classic problem's. The cursor is at the value.
func (s *scanner) noteUnreadRule(n name) {
	if !n.key.isRule() || s.lenient() || !n.leads {
		return
	}
	c := s.cursor
	for range maxItems {
		t := c.nextAcrossLines()
		piece, _ := engine.ParsePiece(t.text)
		edge, _ := engine.ParseEdge(t.text)
		if (t.line == n.line || s.data) && (n.key.isList() || n.key == keyPiece && piece != engine.Piece{} || n.key == keyEdge && edge != engine.Fall) {
			example := map[key]string{keyPiece: "right:0.6+left:0.4", keyEdge: "wrap", keyWalls: "0,0/0,1"}[n.key]
			s.account.note(n.line, "%s was not read; write its value alone, as in %v = %s", shown(n.text), n.key, cmp.Or(example, "0,0 b2:c3"))
			return
		}
	}
}

// noteMirrored says that leaps go every way, where their signs suggest one.
func (a *account) noteMirrored(e entry, piece engine.Piece) {
	if !strings.Contains(e.text, "-") || isNull(e) || !a.isNew(e.text) {
		return
	}
	oneWay := mirroredLeap.ReplaceAllStringFunc(e.text, func(text string) string {
		first, second, _ := cutPair(text)
		rows, _ := parseWhole(first)
		columns, _ := parseWhole(second)
		return engine.Leap{Rows: rows, Columns: columns}.Name()
	})
	a.note(e.line, "the piece %s was read as %v, since a leap A,B comes with all its mirror images; for those leaps alone write %.200s",
		shown(e.text), piece, oneWay)
}

var mirroredLeap = regexp.MustCompile(`-?\d+ *, *-?\d+`)

const askForUTF8 = "the text is not UTF-8, so its words outside ASCII may have been misread; save it as UTF-8"

// mayBeMisread reports whether, in a text of unknown encoding, words that could
// not be read might have changed the reading: a heading may give the order of
// bare numbers, and a label may name a rule or an answer.
func (s *scanner) mayBeMisread() bool {
	for c := (cursor{text: s.text}); c.at < len(c.text); {
		if t := c.next(); t.is != comment && isForeign(t.text) && t.text != "×" {
			return s.account.bare && (s.options.Order == Order{} || s.options.bareOnly) || s.account.foreignName ||
				len(s.unchecked) > 0 || s.err != nil || s.count() == 0
		}
	}
	return false
}

func isForeign(text string) bool { return utf8.RuneCountInString(text) < len(text) }
