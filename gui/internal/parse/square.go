package parse

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
)

// ParseBoard reads a size, "8", "8x50", "8×50" or "endless", and returns a problem
// that has only that board.
func ParseBoard(text string) (engine.Problem, error) {
	var b builder
	if b.size(entry{text: typed(text)}); len(b.refusals) > 0 {
		return engine.Problem{}, b.refusals[0]
	}
	return b.problem, nil
}

// ParseSize is [ParseBoard] for a board that must have edges.
func ParseSize(text string) (rows, columns int, err error) {
	p, err := ParseBoard(text)
	if p.Endless {
		err = refuse(engine.FieldSize, "this needs a board with edges, not an endless one")
	}
	return p.Rows, p.Columns, err
}

func isEndless(text string) bool {
	return strings.EqualFold(text, format.Endless) || strings.EqualFold(text, "infinite") || text == "∞"
}

func isAny(text string) bool { return strings.EqualFold(text, format.AnyStart) }

// placeOf reads "corner" or "centre" as a place along a side of this length.
func placeOf(text string, side int) (n int, ok bool) {
	if strings.EqualFold(text, "centre") || strings.EqualFold(text, "center") {
		return side / 2, true
	}
	return 0, strings.EqualFold(text, "corner")
}

// isWordFor reports whether text is a word that this value may be in place of a number.
func isWordFor(k key, text string) bool {
	if k == keyStart || k == keyRow || k == keyColumn {
		_, isPlace := placeOf(text, 0)
		return isPlace || isAny(text)
	}
	return k == keySize && isEndless(text)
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

// ParseSquare reads a square of p's board: "6,4", "(6, 4)", "e2" or "centre".
func ParseSquare(p engine.Problem, text string) (engine.Square, error) {
	return namesOf(p, 0).square(engine.FieldOther, "square", typed(text))
}

// ParseArea reads a square of p's board, or a rectangle by two corners:
// "a8:h8", "0,0:2,2".
func ParseArea(p engine.Problem, text string) (engine.Area, error) {
	return namesOf(p, 0).area(engine.FieldOther, "square", typed(text))
}

// ParseAreas reads a list of squares and rectangles of p's board:
// "2,3 e4 a8:h8". An empty text is an empty list.
func ParseAreas(p engine.Problem, text string) ([]engine.Area, error) {
	entries, err := cellAreas(typed(text), 0, keyHoles)
	if err != nil {
		return nil, err
	}
	areas := make([]engine.Area, len(entries))
	for i, e := range entries {
		if areas[i], err = ParseArea(p, e.text); err != nil {
			return nil, err
		}
	}
	return areas, nil
}

// ParseWalls reads a list of walls of p's board: "0,0/0,1 e4/e5". An empty text
// is an empty list.
func ParseWalls(p engine.Problem, text string) ([]engine.Wall, error) {
	var d draft
	entries, err := cellAreas(typed(text), 0, keyWalls)
	d.addToList(keyWalls, entries...)
	b := builder{problem: p}
	walls := readEach(&b, &d, keyWalls, squareNames.wall)
	if len(b.refusals) > 0 {
		return nil, b.refusals[0]
	}
	return walls, err
}

// A squareNames is a board as some text numbers it: from origin, which is 0 or 1.
type squareNames struct {
	rows, columns, origin int
	endless               bool
}

func namesOf(p engine.Problem, origin int) squareNames {
	if p.Endless {
		return squareNames{origin: origin, endless: true}
	}
	return squareNames{rows: p.Rows, columns: p.Columns, origin: origin}
}

// wall reads two squares with a slash between them. The engine checks that they share a side.
func (g squareNames) wall(text string) (engine.Wall, error) {
	first, second, ok := strings.Cut(text, "/")
	if !ok {
		return engine.Wall{}, refuseWall(text)
	}
	a, errA := g.square(engine.FieldWalls, "a wall's square", strings.TrimSpace(first))
	b, errB := g.square(engine.FieldWalls, "a wall's square", strings.TrimSpace(second))
	return engine.Wall{A: a, B: b}, cmp.Or(errA, errB)
}

func refuseWall(text string) error {
	return refuse(engine.FieldWalls, "a wall must be two squares that share a side, such as 0,0/0,1 or e4/e5, not %s", shown(text))
}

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
	if row, ok := placeOf(text, g.rows); ok {
		column, _ := placeOf(text, g.columns)
		return engine.Square{Row: row, Column: column}, nil
	}
	first, second, isPair := cutPair(text)
	row, rowOK := parseWhole(first)
	column, columnOK := parseWhole(second)
	if !isPair || !rowOK || !columnOK {
		return engine.Square{}, refuse(field, "%s must be a row and a column such as 6,4 or a chess name such as e2, not %s; %s",
			noun, shown(text), g.ranges())
	}
	square := engine.Square{Row: row - g.origin, Column: column - g.origin}
	if !(engine.Problem{Rows: g.rows, Columns: g.columns, Endless: g.endless}).Contains(square) {
		return engine.Square{}, refuse(field, "%s %s is off the board: %s", noun, shown(text), g.ranges())
	}
	return square, nil
}

func (g squareNames) ranges() string {
	if g.endless {
		return "on an endless board, rows and columns run from -1,000,000 to 1,000,000"
	}
	return fmt.Sprintf("rows run from %d to %d and columns from %[1]d to %[3]d", g.origin, g.rows-1+g.origin, g.columns-1+g.origin)
}

func (g squareNames) chessSquare(field engine.Field, subject string, file, rank int) (engine.Square, error) {
	if g.endless || g.columns > format.ChessFiles {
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
