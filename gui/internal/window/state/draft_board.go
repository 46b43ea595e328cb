package state

import (
	"strconv"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/parse"
)

// Board returns a problem that has only the draft's board, or else that of a
// first start if the size cannot be read. An endless one has the same sides to
// come back to.
func (d Draft) Board() engine.Problem {
	board, err := parse.Board(d.Size)
	if err != nil || board.Endless {
		board.Rows, board.Columns = Opening().Rows, Opening().Columns
	}
	return board
}

// Reshape gives the draft another board. A start that would be left off it
// moves to the nearest square.
func (d *Draft) Reshape(board engine.Problem) {
	start, hasStart := d.start()
	if d.Size = format.SizeText(board); hasStart && !board.Contains(start) {
		d.Row = strconv.Itoa(max(0, min(start.Row, board.Rows-1)))
		d.Column = strconv.Itoa(max(0, min(start.Column, board.Columns-1)))
	}
}

// StartsAnywhere reports whether the start is chosen at random.
func (d Draft) StartsAnywhere() bool {
	p, _ := d.Problem()
	return p.AnyStart
}

// ToggleAnyStart chooses the start at random, or else goes back to the corner.
func (d *Draft) ToggleAnyStart() {
	word := format.AnyStart
	if d.Row == word {
		word = "0"
	}
	d.Row, d.Column = word, word
}
