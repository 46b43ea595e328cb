package lesson

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"knightwalk/engine"
)

// A grid is a learner's array: a number for each square of an area, which need
// not be the board. The zero grid reads 0 everywhere.
type grid struct {
	area  engine.Area
	cells []float64
}

func newGrid(area engine.Area) *grid {
	return &grid{area, make([]float64, height(area)*width(area))}
}

func gridOf(f engine.Frame) *grid {
	g := newGrid(wholeBoard(f.Board().Problem()))
	var values []float64
	for row := range height(g.area) {
		values = f.Row(row, values)
		for column, value := range values {
			g.cells[row*len(values)+column] = math.Ldexp(value, f.Exponent())
		}
	}
	return g
}

func (g *grid) index(s engine.Square) int {
	return (s.Row-g.area.From.Row)*width(g.area) + s.Column - g.area.From.Column
}

func (g *grid) at(s engine.Square) float64 {
	if len(g.cells) == 0 || !holds(g.area, s) {
		return 0
	}
	return g.cells[g.index(s)]
}

// set stores a value, unless the square is outside the grid.
func (g *grid) set(s engine.Square, value float64) {
	if holds(g.area, s) {
		g.cells[g.index(s)] = value
	}
}

func (g *grid) fill(a engine.Area, value float64) {
	for s := range squaresOf(overlap(a, g.area)) {
		g.set(s, value)
	}
}

func (g *grid) sum(a engine.Area) float64 {
	sum := 0.0
	for s := range squaresOf(overlap(a, g.area)) {
		sum += g.at(s)
	}
	return sum
}

// addShifted adds share × source[s] to g[s + leap], for every s in from whose
// leap ends in to. Both areas lie within both grids.
func (g *grid) addShifted(source *grid, from, to engine.Area, leap engine.Leap, share float64) {
	back := reversed(leap)
	from = overlap(from, engine.Area{From: after(to.From, back), To: after(to.To, back)})
	n := width(from)
	for s := from.From; n > 0 && s.Row <= from.To.Row; s.Row++ {
		floats.AddScaled(g.cells[g.index(after(s, leap)):][:n], share, source.cells[source.index(s):][:n])
	}
}
