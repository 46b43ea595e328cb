package parse

import (
	"regexp"
	"slices"
	"strings"
)

// A header is the row that names a table's columns.
type header struct {
	names     []string
	keys      []key
	required  int // how many columns hold a size, the moves or a start
	delimiter byte
	// The rows so far, and the sums of their whole numbers in each column.
	count int
	sums  []int
}

// headerOf reads a line as a header. It must name two of a problem's values.
func headerOf(line string) (header, bool) {
	const longest = 1 << 16
	if len(line) > longest || strings.ContainsAny(line, "={") || startsWithDigit(line) {
		return header{}, false
	}
	line = strings.TrimLeft(line, "# ")
	h := header{delimiter: delimiterOf(line)}
	h.names, _ = splitRow(nil, line, h.delimiter)
	required := 0
	for _, name := range h.names {
		k := columnKey(name)
		if k.isRequired() {
			required++
		}
		if isNumeric(name) || strings.Contains(name, "(") != strings.Contains(name, ")") { // a function's parameters
			return header{}, false
		}
		h.keys = append(h.keys, k)
	}
	h.required = required
	for i, name := range h.names {
		if k := translatedColumns[plainName(name)]; k != keyNone && !slices.Contains(h.keys, k) {
			h.keys[i] = k
			h.required++
		}
	}
	// Under a header that is only half understood, the rows may still do as bare numbers.
	return h, required >= 2 || h.required == perProblem
}

// translatedColumns are names for a table alone: elsewhere "Zeile 3" is a line of a program.
var translatedColumns = keysOfNames([]string{
	keySize:   "größe grösse taille tamaño tamanho dimensione размер",
	keyMoves:  "züge schritte coups mouvements movimientos movimentos mosse ходы",
	keyRow:    "zeile ligne fila linha riga строка 行 행",
	keyColumn: "spalte colonne columna coluna colonna столбец 列 열",
})

// columnKey reads a column's name, which may have a remark: "Moves (k)".
func columnKey(name string) key {
	k := keyOf(name)
	if i := strings.IndexAny(name, "(["); k == keyNone && i >= 0 {
		if k = keyOf(name[:i]); k == keyNone {
			k = keyOf(name[i:])
		}
	}
	if k.isHeading() {
		return keyNone
	}
	return k
}

// row splits the row at the cursor, and returns its length.
func (h header) row(dst []string, c cursor) (cells []string, length int) {
	line, delimiter := c.restOfLine(), h.delimiter
	goesOn := strings.Count(line, `"`)%2 == 1 // a cell holds a line end
	if delimiter == ' ' || strings.IndexByte(line, delimiter) < 0 && !goesOn {
		delimiter = delimiterOf(line)
	}
	return splitRow(dst, c.text[c.at:], delimiter)
}

// isValueAt reports whether a cell holds a size, the moves or a start, where one belongs.
func (h header) isValueAt(i int, cell string) bool {
	return h.keys[i].isRequired() && (isValue(cell) || isWordFor(h.keys[i], cell))
}

// numbersIn counts such cells in a row.
func (h header) numbersIn(cells []string) int {
	count := 0
	for i, cell := range cells[:min(len(cells), len(h.keys))] {
		if h.isValueAt(i, cell) {
			count++
		}
	}
	return count
}

// heads reports whether one of the two rows after the cursor fits the header.
func (h header) heads(c cursor) bool {
	for tried := 0; tried < 2 && c.at < len(c.text); {
		c.skipLine()
		if isEmptyRow(c.restOfLine()) {
			continue
		}
		tried++
		if h.fits(c) {
			return true
		}
	}
	return false
}

// fits reports whether a row under the header comes next, and not a list.
func (h header) fits(c cursor) bool {
	line := c.restOfLine()
	if first := (cursor{text: line}).peek(); first.opens() || first.is == comment || isEmptyRow(line) {
		return false
	}
	cells, _ := h.row(nil, c)
	return h.numbersIn(cells) >= 2
}

// table reads a table if the line is its header, and reports whether it was.
func (s *scanner) table(line string) bool {
	h, ok := headerOf(line)
	if !ok || !h.heads(s.cursor) {
		return false
	}
	s.endRun()
	if d := &s.draft; d.has(keyRows) != d.has(keyColumns) || d.has(keyRows) && !d.has(keyMoves) {
		*d = draft{} // "Rows: 20" above a table is about the table
	}
	h.sums = make([]int, len(h.keys))
	s.labelled, s.header = true, h
	var unknown []string
	for i, k := range h.keys {
		if k == keyNone {
			unknown = append(unknown, h.names[i])
			s.account.passOver(h.names[i])
			s.fail(refuseMisspelt(h.names[i], s.line))
		} else if first := slices.Index(h.keys, k); first < i {
			s.fail(refuseLine(s.line, "the columns %s and %s both give %v; rename one", shown(h.names[first]), shown(h.names[i]), k))
			break
		}
	}
	s.account.noteNames(s.line, "column", unknown...)
	s.skipLine()
	s.rows(&s.header)
	return true
}

// moreRows goes on with the last table if the line fits its header, as after a
// subtitle, and reports whether it did.
func (s *scanner) moreRows() bool {
	if s.header.keys == nil || !s.header.fits(s.cursor) {
		return false
	}
	s.endRun()
	s.rows(&s.header)
	return true
}

// rows reads a table's rows, up to the first line that is not one.
func (s *scanner) rows(h *header) {
	var cells []string
	for first := true; s.err == nil && s.at < len(s.text); s.skipLine() {
		line := s.restOfLine()
		if isEmptyRow(line) || strings.HasPrefix(line, "# ") || strings.HasPrefix(line, "//") {
			continue
		}
		var length int
		cells, length = h.row(cells[:0], s.cursor)
		if s.passOverTotal(*h, cells) {
			continue
		}
		if h.numbersIn(cells) == 0 {
			if _, isHeader := headerOf(line); !first && (isHeader || !h.isFilled(cells, line)) {
				return
			}
			if first { // a row of units
				first = false
				continue
			}
		}
		first = false
		s.tableRow(*h, cells)
		h.count++
		s.line += strings.Count(s.text[s.at:s.at+length], "\n")
		s.at += length
	}
}

// passOverTotal reports whether a row sums up the others, and is no problem
// itself: it is called a total, or it is the last and has a label and their sums.
func (s *scanner) passOverTotal(h header, cells []string) bool {
	at := slices.IndexFunc(cells, func(cell string) bool { return cell != "" })
	if at < 0 || isNumeric(cells[at]) && !h.isSums(cells) {
		return false
	}
	word, isPlain := plainName(cells[at]), h.numbersIn(cells) < perProblem || h.isSums(cells)
	if isAmong(word, "total", "totals", "sum") || isPlain && isAmong(word, "average", "mean") {
		if s.account.passOver(cells[at]); !isPlain {
			s.account.note(s.line, "the row %s was taken for totals, though it does not hold the sums of the columns", shown(cells[at]))
		}
		return true
	}
	for i, cell := range cells[:min(len(cells), len(h.keys))] {
		isLabel := cell != "" && !startsWithDigit(cell) && !isValue(cell) && !h.keys[i].isRule()
		if isLabel && (h.count > 1 || h.numbersIn(cells) < h.required) && h.isSums(cells) && !h.heads(s.cursor) {
			s.account.passOver(cell)
			s.account.note(s.line, "the row %s holds the sums of the columns, so it was taken for their totals", shown(cell))
			return true
		}
	}
	return false
}

// isSums reports whether a row's numbers are the sums of the rows above it.
func (h header) isSums(cells []string) bool {
	positive := false
	for i, cell := range cells[:min(len(cells), len(h.keys))] {
		if !h.isValueAt(i, cell) {
			continue
		}
		if n, ok := parseWhole(cell); !ok || n != h.sums[i] {
			return false
		}
		positive = positive || h.sums[i] > 0
	}
	return positive
}

// isFilled reports whether a line without numbers is still meant as a row, and
// not as a note under the table.
func (h header) isFilled(cells []string, line string) bool {
	filled := 0
	for i, cell := range cells[:min(len(cells), len(h.keys))] {
		if h.keys[i].isRequired() && cell != "" {
			filled++
		}
	}
	return filled > 2 && h.delimiter != ' ' && strings.IndexByte(line, h.delimiter) >= 0 && !strings.Contains(line, "=")
}

func (s *scanner) tableRow(h header, cells []string) {
	s.finish()
	s.runLength = 0
	d := &s.draft
	d.line, d.kind, s.boundary = s.line, kindTable, beforeProblem
	for i, cell := range cells {
		switch {
		case cell == "", i >= len(h.keys) && !isValue(cell) && h.keys[len(h.keys)-1] != keyPiece: // a remark past the last column
		case i >= len(h.keys) || h.names[i] == "" && i > 0 && h.keys[i-1].isAnswer() && h.delimiter == ',' && isNumeric(cell):
			s.fail(refuseLine(s.line, "this row has more cells than the header names; a value with a comma in it needs quotes"))
		case h.keys[i] == keyNone:
			s.noteAnswerColumn(h, i, cell)
		case isWallTime(h.keys[i], cell):
			s.account.passOver(h.names[i])
		default:
			s.setCell(h.keys[i], entry{text: cell, name: h.names[i], line: s.line})
			if h.keys[i].isRequired() {
				n, _ := parseWhole(cell)
				h.sums[i] += n
			}
		}
	}
}

// noteAnswerColumn notes an unknown column that holds a chance, in a table that has no answers.
func (s *scanner) noteAnswerColumn(h header, i int, cell string) {
	const rowsTried = 10
	name := h.names[i]
	if h.count < rowsTried && !slices.ContainsFunc(h.keys, key.isAnswer) && !timeName.MatchString(name) &&
		isChance(cell) && !isWhole(cell) && s.account.isNew(name) {
		s.account.note(s.line, "%s in the column %s was not checked; the column for an answer is called expected", shown(cell), shown(name))
	}
}

var timeName = regexp.MustCompile(`(?i)time|second|cpu|elapsed|duration|\bm?s\b|toleran`)
