package state

import (
	"slices"

	"knightwalk/engine"
	"knightwalk/gui/internal/parse"
)

// A Remedy is one change that settles a clash between the fields and the
// rules. It is offered, and never made unasked.
type Remedy struct {
	Label  string
	Change func(*Draft)
}

// Remedy returns the way out of a board too small for what is painted, of a
// start on a hole, or of an edge rule that the piece cannot take. Otherwise it
// returns the zero Remedy.
func (d Draft) Remedy() Remedy {
	board, err := parse.Board(d.Size)
	if err != nil {
		return Remedy{}
	}
	if slices.ContainsFunc(Brushes(), func(t Tool) bool { return !slices.Equal(d.Painted(t), d.fitting(t, board)) }) {
		return Remedy{"Remove what does not fit", func(d *Draft) {
			for _, t := range Brushes() {
				*d.areas(t) = d.fitting(t, board)
			}
		}}
	}
	if start, _ := d.start(); d.StartsOnHole() && d.erase(HoleTool, only(start)) == nil {
		return Remedy{"Remove that hole", func(e *Draft) { e.Holes = d.Holes }}
	}
	if d.Piece.Slides() != 0 && d.Edge != engine.Legal {
		return Remedy{"Use the rule Legal", func(e *Draft) { e.Edge = engine.Legal }}
	}
	return Remedy{}
}

// fitting returns as much of what a brush has painted as lies on a board.
func (d Draft) fitting(t Tool, board engine.Problem) []engine.Area {
	whole, _ := rectangle(0, 0, board.Rows-1, board.Columns-1)
	var kept []engine.Area
	for _, a := range d.Painted(t) {
		switch part, overlaps := overlap(a, whole); {
		case board.Contains(a.From) && board.Contains(a.To):
			kept = append(kept, a)
		case overlaps && t != WallTool:
			kept = append(kept, part)
		}
	}
	return kept
}
