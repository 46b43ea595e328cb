package parse

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
)

// Board reads a size, "8", "8x50", "8×50" or "endless", and returns a problem
// that has only that board.
func Board(text string) (engine.Problem, error) {
	var b builder
	if b.size(entry{text: typed(text)}); len(b.refusals) > 0 {
		return engine.Problem{}, b.refusals[0]
	}
	return b.problem, nil
}

func isEndless(text string) bool { return isAmong(text, format.Endless, "infinite", "∞") }

func isAny(text string) bool { return strings.EqualFold(text, format.AnyStart) }

// placeOf reads "corner" or "centre" as a place along a side of this length.
func placeOf(text string, side int) (n int, ok bool) {
	if isAmong(text, "centre", "center") {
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

// Area reads a square of p's board, or a rectangle by two corners:
// "a8:h8", "0,0:2,2".
func Area(p engine.Problem, text string) (engine.Area, error) {
	return readerOf(p, keyNone, 0).area(typed(text))
}

// Areas reads a list of squares and rectangles of p's board:
// "2,3 e4 a8:h8". An empty text is an empty list.
func Areas(p engine.Problem, text string) ([]engine.Area, error) {
	return readList(text, keyHoles, readerOf(p, keyNone, 0).area)
}

// Walls reads a list of walls of p's board: "0,0/0,1 e4/e5". An empty text
// is an empty list.
func Walls(p engine.Problem, text string) ([]engine.Wall, error) {
	return readList(text, keyWalls, readerOf(p, keyWalls, 0).wall)
}

func readList[T engine.Area | engine.Wall](text string, k key, read func(string) (T, error)) ([]T, error) {
	entries, err := cellAreas(typed(text), 0, k)
	list := make([]T, len(entries))
	for i, e := range entries {
		if list[i], err = read(e.text); err != nil {
			return nil, err
		}
	}
	return list, err
}

// A squareReader reads the squares of a board for one of a problem's values.
type squareReader struct {
	board  engine.Problem
	origin int          // the number of the first row and column: 0 or 1
	field  engine.Field // and noun are for a refusal
	noun   string
}

var squareRoles = [keyInput]squareReader{
	keyNone:    {field: engine.FieldOther, noun: "square"},
	keyStart:   {field: engine.FieldRow, noun: "start"},
	keyHoles:   {field: engine.FieldHoles, noun: "hole"},
	keyTargets: {field: engine.FieldTargets, noun: "target"},
	keyTraps:   {field: engine.FieldTraps, noun: "trap"},
	keyWalls:   {field: engine.FieldWalls, noun: "a wall's square"},
}

func readerOf(p engine.Problem, k key, origin int) squareReader {
	if p.Endless {
		p.Rows, p.Columns = 0, 0
	}
	return squareReader{p, origin, squareRoles[k].field, squareRoles[k].noun}
}

// wall reads two squares with a slash between them. The engine checks that they share a side.
func (r squareReader) wall(text string) (engine.Wall, error) {
	first, second, ok := strings.Cut(text, "/")
	if !ok {
		return engine.Wall{}, refuseWall(text)
	}
	a, errA := r.square(first)
	b, errB := r.square(second)
	return engine.Wall{A: a, B: b}, cmp.Or(errA, errB)
}

func refuseWall(text string) error {
	return refuse(engine.FieldWalls, "a wall must be two squares that share a side, such as 0,0/0,1 or e4/e5, not %s", shown(text))
}

// area reads a square or a rectangle.
func (r squareReader) area(text string) (engine.Area, error) {
	first, second, isRectangle := strings.Cut(text, ":")
	from, err := r.square(first)
	if err != nil || !isRectangle {
		return engine.Area{From: from, To: from}, err
	}
	to, err := r.square(second)
	return engine.Area{From: from, To: to}, err
}

func (r squareReader) square(text string) (engine.Square, error) {
	text = strings.TrimSpace(text)
	p := r.board
	if file, rank, ok := cutChessName(text); ok {
		return r.chessSquare(r.noun+" "+shown(text), file, rank)
	}
	if row, ok := placeOf(text, p.Rows); ok {
		column, _ := placeOf(text, p.Columns)
		return engine.Square{Row: row, Column: column}, nil
	}
	first, second, isPair := cutPair(text)
	row, rowOK := parseWhole(first)
	column, columnOK := parseWhole(second)
	if !isPair || !rowOK || !columnOK {
		return engine.Square{}, refuse(r.field, "%s must be a row and a column such as 6,4 or a chess name such as e2, not %s; %s",
			r.noun, shown(text), r.ranges())
	}
	square := engine.Square{Row: row - r.origin, Column: column - r.origin}
	if !p.Contains(square) {
		return engine.Square{}, refuse(r.field, "%s %s is off the board: %s", r.noun, shown(text), r.ranges())
	}
	return square, nil
}

func (r squareReader) ranges() string {
	if r.board.Endless {
		return "on an endless board, rows and columns run from -1,000,000 to 1,000,000"
	}
	return fmt.Sprintf("rows run from %d to %d and columns from %[1]d to %[3]d", r.origin, r.board.Rows-1+r.origin, r.board.Columns-1+r.origin)
}

func (r squareReader) chessSquare(subject string, file, rank int) (engine.Square, error) {
	p := r.board
	if p.Endless || p.Columns > format.ChessFiles {
		return engine.Square{}, refuse(r.field, "%s is a chess name, which needs a board of at most %d columns; write row,column",
			subject, format.ChessFiles)
	}
	if file >= p.Columns || rank < 1 || rank > p.Rows {
		return engine.Square{}, refuse(r.field, "%s is off the board, which runs from a1 to %c%d", subject, 'a'+p.Columns-1, p.Rows)
	}
	return engine.Square{Row: p.Rows - rank, Column: file}, nil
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

func isChessName(text string) bool {
	_, _, ok := cutChessName(text)
	return ok
}
