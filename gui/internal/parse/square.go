package parse

import (
	"fmt"
	"strconv"
	"strings"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
)

// ParseSize reads "8", or rows by columns: "8x50", "8×50".
func ParseSize(text string) (rows, columns int, err error) {
	var b builder
	if b.size(entry{text: typed(text)}); len(b.refusals) > 0 {
		return 0, 0, b.refusals[0]
	}
	return b.problem.Rows, b.problem.Columns, nil
}

// cutSize splits "8x50" into its sides. A single number is both.
func cutSize(text string) (rows, columns string) {
	for _, by := range []string{"x", "×", "X", "*", "by"} {
		if rows, columns, ok := strings.Cut(text, by); ok {
			return strings.TrimSpace(rows), strings.TrimSpace(columns)
		}
	}
	return text, text
}

// ParseSquare reads a square of p's board: "6,4", "(6, 4)" or "e2".
func ParseSquare(p engine.Problem, text string) (engine.Square, error) {
	return squareNames{p.Rows, p.Columns, 0}.square(engine.FieldOther, "square", typed(text))
}

// parseArea reads a square of p's board, or a rectangle by two corners:
// "a8:h8", "0,0:2,2".
func parseArea(p engine.Problem, text string) (engine.Area, error) {
	return squareNames{p.Rows, p.Columns, 0}.area(engine.FieldOther, "square", typed(text))
}

// ParseAreas reads a list of squares and rectangles of p's board:
// "2,3 e4 a8:h8". An empty text is an empty list.
func ParseAreas(p engine.Problem, text string) ([]engine.Area, error) {
	entries, err := cellAreas(typed(text), 0)
	if err != nil {
		return nil, err
	}
	areas := make([]engine.Area, len(entries))
	for i, e := range entries {
		if areas[i], err = parseArea(p, e.text); err != nil {
			return nil, err
		}
	}
	return areas, nil
}

// A squareNames is a board as some text numbers it: from origin, which is 0 or 1.
type squareNames struct{ rows, columns, origin int }

// area reads a square or a rectangle. A refusal calls it by the noun.
func (g squareNames) area(field engine.Field, noun, text string) (engine.Area, error) {
	first, second, isRectangle := strings.Cut(text, ":")
	from, err := g.square(field, noun, strings.TrimSpace(first))
	if err != nil || !isRectangle {
		return engine.Area{From: from, To: from}, err
	}
	to, err := g.square(field, noun, strings.TrimSpace(second))
	return engine.Area{From: from, To: to}, err
}

func (g squareNames) square(field engine.Field, noun, text string) (engine.Square, error) {
	if file, rank, ok := cutChessName(text); ok {
		return g.chessSquare(field, noun+" "+shown(text), file, rank)
	}
	first, second, isPair := cutPair(text)
	row, rowOK := parseWhole(first)
	column, columnOK := parseWhole(second)
	if !isPair || !rowOK || !columnOK {
		return engine.Square{}, refuse(field, "%s must be a row and a column such as 6,4 or a chess name such as e2, not %s; %s",
			noun, shown(text), g.ranges())
	}
	if min(row, column) < g.origin || row-g.origin >= g.rows || column-g.origin >= g.columns {
		return engine.Square{}, refuse(field, "%s %s is off the board: %s", noun, shown(text), g.ranges())
	}
	return engine.Square{Row: row - g.origin, Column: column - g.origin}, nil
}

func (g squareNames) ranges() string {
	return fmt.Sprintf("rows run from %d to %d and columns from %[1]d to %[3]d", g.origin, g.rows-1+g.origin, g.columns-1+g.origin)
}

func (g squareNames) chessSquare(field engine.Field, subject string, file, rank int) (engine.Square, error) {
	if g.columns > format.ChessFiles {
		return engine.Square{}, refuse(field, "%s is a chess name, which needs a board of at most %d columns; write row,column",
			subject, format.ChessFiles)
	}
	if file >= g.columns || rank < 1 || rank > g.rows {
		return engine.Square{}, refuse(field, "%s is off the board, which runs from a1 to %c%d", subject, 'a'+g.columns-1, g.rows)
	}
	return engine.Square{Row: g.rows - rank, Column: file}, nil
}

// cutChessName splits "e2" into file 4 and rank 2.
func cutChessName(text string) (file, rank int, ok bool) {
	if len(text) < 2 || len(text) > 5 || !isLetter(text[0]) || !isDigit(text[1]) {
		return 0, 0, false
	}
	rank, err := strconv.Atoi(text[1:])
	return int(text[0]|' ') - 'a', rank, err == nil
}

// cutPair splits "6,4", "(6, 4)", "[6;4]" or "6 4" into its two halves.
func cutPair(text string) (first, second string, ok bool) {
	if last := len(text) - 1; last > 0 && closerOf(text[0]) == text[last] {
		text = strings.TrimSpace(text[1:last])
	}
	for _, between := range []string{";", ",", " "} {
		if first, second, ok := strings.Cut(text, between); ok {
			return strings.TrimSpace(first), strings.TrimSpace(second), !strings.Contains(second, ",")
		}
	}
	return "", "", false
}

// closerOf returns the bracket that closes c, or 0 if c opens none.
func closerOf(c byte) byte {
	if i := strings.IndexByte("([{", c); i >= 0 {
		return ")]}"[i]
	}
	return 0
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isLetter(c byte) bool { return 'a' <= c|' ' && c|' ' <= 'z' }
