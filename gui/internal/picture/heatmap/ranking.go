package heatmap

import (
	"math"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/result"
)

// mostTies is the most squares that are all outlined when they share a rank.
const mostTies = 8

// A rank is the squares that share the greatest value of a grid, or the least.
type rank struct {
	count    int
	squares  []engine.Square // the first few
	labelled engine.Square
}

func (r *rank) add(square engine.Square) {
	if r.count++; r.count <= mostTies {
		r.squares = append(r.squares, square)
	}
}

func (r *rank) marks(label string) []Mark {
	var marks []Mark
	if r.count > 1 {
		label += " (" + format.Grouped(r.count) + " tie)"
	}
	for _, square := range r.squares {
		if r.count <= mostTies && square != r.labelled {
			marks = append(marks, Mark{Square: square})
		}
	}
	return append(marks, Mark{Square: r.labelled, Label: label})
}

// rankingOf marks the best and the worst start, or none if all are alike.
// Values that differ only by rounding tie. Of the best, the one nearest the
// middle gets the label, so that it stays put as a plateau shrinks.
func rankingOf(g Grid) []Mark {
	const tolerance = 1 + 1e-9
	least, greatest := math.Inf(1), 0.0
	eachStart(g, func(_ engine.Square, value float64) { least, greatest = min(least, value), max(greatest, value) })
	if greatest <= least*tolerance*tolerance {
		return nil
	}
	var best, worst rank
	p, nearest := g.Board().Problem(), math.MaxInt
	eachStart(g, func(s engine.Square, value float64) {
		switch down, across := 2*s.Row+1-p.Rows, 2*s.Column+1-p.Columns; {
		case value <= least*tolerance:
			worst.add(s)
		case value*tolerance >= greatest:
			if best.add(s); down*down+across*across < nearest {
				best.labelled, nearest = s, down*down+across*across
			}
		}
	})
	worst.labelled = worst.squares[0]
	return append(worst.marks("worst"), best.marks("best")...)
}

// eachStart visits every square but the holes and traps.
func eachStart(g Grid, visit func(engine.Square, float64)) {
	board, p := g.Board(), g.Board().Problem()
	var row []float64
	for r := range p.Rows {
		row = g.Row(r, row)
		for c, value := range row {
			if square := (engine.Square{Row: r, Column: c}); len(p.Holes)+len(p.Traps) == 0 || board.Kind(square) != engine.Hole && board.Kind(square) != engine.Trap {
				visit(square, value)
			}
		}
	}
}

// ranking returns the marks of a backward frame.
func (sc *scene) ranking() []Mark {
	if sc.Direction != result.Backward || sc.Blank {
		return nil
	}
	g := sc.leading()
	if !g.ranked {
		g.ranks, g.ranked = rankingOf(g.grid), true
	}
	return g.ranks
}
