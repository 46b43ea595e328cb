package stencil

import (
	"cmp"
	"math"
	"slices"
)

// A Grid holds the count on every square after some move. It is read-only and
// safe for concurrent use.
type Grid struct {
	Scale
	Move int
	Sum  float64 // of the counts on the board

	layout *Layout
	cells  []float64
	// onTargets has the counts on targets in the backward pass, lanes for each of the
	// patches that cover them. Their cells stay 0, since a walk ends there.
	onTargets []float64
	ended     []float64 // for each of the layout's exits, what this move ended there
	shadow    *Grid     // see shadow.go; nil for almost every walk
}

// First returns the grid of move 0.
func (p *Layout) First() *Grid {
	g := &Grid{Scale: newScale(floorBits), layout: p, cells: make([]float64, p.cells())}
	one := g.certainty()
	switch start := p.place(p.rules.Start); {
	case !p.rules.Backward:
		g.cells[start>>p.shift], g.Sum = one*p.weight(start), one
	case p.target != nil:
		g.onTargets = make([]float64, lanes*len(p.colours[0].targets.all))
	default:
		for i, noSquare := range p.noSquare {
			if noSquare == 0 {
				g.cells[i], g.Sum = one, g.Sum+one
			}
		}
	}
	p.joinEdges(g.cells, 0)
	return g
}

// joinEdges copies each edge into the padding beyond the opposite one.
func (p *Layout) joinEdges(cells []float64, move int) {
	for _, c := range p.colours[p.parity(move)].copies {
		cells[c.to] = cells[c.from]
	}
}

// At returns the count on s, which is 0 off the board.
func (g *Grid) At(s Point) float64 {
	if !g.layout.contains(s) {
		return 0
	}
	return g.layout.read(g.cells, g.onTargets, g.Move, g.layout.place(s))
}

// read returns the count on a square, from the cells of the given move.
func (p *Layout) read(cells, onTargets []float64, move, place int) float64 {
	switch {
	case place&p.shift != p.parity(move):
		return 0
	case !p.rules.Backward:
		return cells[place>>p.shift] / p.weight(place)
	case p.isTarget(place):
		n, _ := slices.BinarySearchFunc(p.colours[0].targets.all, place&^(lanes-1),
			func(ps patch, cell int) int { return cmp.Compare(ps.cell, cell) })
		return onTargets[n*lanes+place%lanes]
	}
	return cells[place]
}

// Row fills dst, which is as long as a row, with the counts on one.
func (g *Grid) Row(row int, dst []float64) {
	p := g.layout
	first := p.place(Point{row, 0})
	if p.shift == 0 {
		copy(dst, g.cells[first:])
	} else {
		clear(dst)
		for c := (first + p.parity(g.Move)) & 1; c < len(dst); c += 2 {
			dst[c] = g.cells[(first+c)>>1]
		}
	}
	if g.isPlain() {
		return
	}
	for c := range dst {
		if p.blocked[first+c] != 0 || p.isTarget(first+c) {
			dst[c] = p.read(g.cells, g.onTargets, g.Move, first+c)
		}
	}
}

// isPlain reports whether every square's count is simply its cell.
func (g *Grid) isPlain() bool {
	return g.onTargets == nil && (g.layout.rules.Backward || g.layout.rules.Edge != Legal)
}

// Peak returns the largest count on any square.
func (g *Grid) Peak() float64 {
	if g.isPlain() {
		return largest(g.cells)
	}
	peak, row := 0.0, make([]float64, g.layout.rules.Columns)
	for r := range g.layout.rules.Rows {
		g.Row(r, row)
		peak = max(peak, largest(row))
	}
	return peak
}

// largest compares bits, which for counts is quicker and comes to the same.
func largest(counts []float64) float64 {
	var most uint64
	for _, count := range counts {
		most = max(most, math.Float64bits(count))
	}
	return math.Float64frombits(most)
}

// Bytes returns the memory that the grid keeps alive, apart from its layout.
func (g *Grid) Bytes() int {
	const itself = 160
	bytes := itself + 8*(cap(g.cells)+cap(g.onTargets)+cap(g.ended))
	if g.shadow != nil {
		bytes += g.shadow.Bytes()
	}
	return bytes
}
