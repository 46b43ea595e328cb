package format

import (
	"fmt"
	"strconv"

	"knightwalk/engine"
)

// ChessFiles is the most columns that a board with chess names can have.
const ChessFiles = 26

// SizeText writes the board's size as [ParseSize] reads it: "8" or "8x50".
func SizeText(p engine.Problem) string {
	if p.Rows == p.Columns {
		return strconv.Itoa(p.Rows)
	}
	return fmt.Sprintf("%dx%d", p.Rows, p.Columns)
}

// squareText writes a square as [ParseSquare] reads it: "6,4".
func squareText(s engine.Square) string { return fmt.Sprintf("%d,%d", s.Row, s.Column) }

// AreaText writes an area as parseArea reads it: "6,4" or "0,0:2,2".
func AreaText(a engine.Area) string {
	if a.From == a.To {
		return squareText(a.From)
	}
	return squareText(a.From) + ":" + squareText(a.To)
}
