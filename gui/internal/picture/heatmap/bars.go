package heatmap

import (
	"knightwalk/gui/internal/picture/surface"
)

// Sizes round a row of squares, in units at the usual size of type.
const (
	barGap    = 6  // between the bars and the squares
	overBars  = 26 // for a badge on the highest bar
	underLine = 24 // for the numbers of the columns
)

// placeLine sets a row of squares under the room for its bars.
func (l *Layout) placeLine() {
	if l.x.pitch >= leastTile {
		l.y.setPitch(min(max(l.x.pitch, 40*l.em), 0.28*l.room.H), l.scale)
	}
	strip := l.y.length() + 2*l.y.margin()
	spare := l.room.H - strip - underLine*l.em
	bars := max(0, min(spare, max(0.6*l.room.W, 240*l.em)))
	top := l.room.Y + (spare-bars)/2
	l.y.place(top+bars, strip, 0, l.scale)
	l.Bars = surface.Box(l.x.from, top, l.x.to-l.x.from, bars-barGap*l.em)
}

// barScale is the colour scale, but from 0 and up to the largest of the targets'
// chances too, so that all the bars can be compared. On a long row a target has no
// bar, beside which the others would lie flat.
func (sc *scene) barScale(g shown) colorScale {
	by := g.colors
	if !by.log {
		by.floor = 0
	}
	if sc.tiled() {
		by.top = largest(by.top, g.arrivals)
	}
	return by
}

// arrivalLevel returns how far up the bars' scale a target's chance lies.
func (sc *scene) arrivalLevel(target int) (m mixture) {
	for _, g := range sc.shown {
		if sc.tiled() && target < len(g.arrivals) {
			m = m.with(sc.barScale(g).levelOf(g.arrivals[target]), g.weight)
		}
	}
	return m
}

func (sc *scene) barHeight(m mixture) float64 {
	l, opacity := m.result()
	if l == impossible {
		return 0
	}
	return max(2, min(l.share(), 1)*(sc.Bars.H-min(overBars*sc.em, sc.Bars.H/5))) * float64(opacity) / fullWeight
}

// drawBars stands a bar over each square of a row, and over each target one for
// what has arrived there.
func (sc *scene) drawBars() {
	if sc.Bars.Empty() || len(sc.shown) == 0 {
		return
	}
	columns := sc.region().columns
	heights := make([]mixture, columns.count)
	for _, g := range sc.shown {
		for i, l := range sc.barScale(g).appendLevels(nil, g.means, g.grid.Exponent()) {
			heights[i] = heights[i].with(l, g.weight)
		}
	}
	inset := 0.0
	if sc.tiled() {
		inset = 0.12 * sc.x.pitch
	}
	bar := func(x, width float64, height mixture, c surface.Color) {
		if h := sc.barHeight(height); h > 0 {
			sc.s.Rect(surface.Box(x+inset, sc.Bars.Bottom()-h, width-2*inset, h), min(inset, sc.rounding(), h)/2, c)
		}
	}
	sc.s.Clip(sc.Bars.Inset(0, -1), func() {
		surface.Line(sc.s, surface.Pt(max(sc.Bars.X, sc.x.origin), sc.Bars.Bottom()), surface.Pt(sc.x.origin+sc.x.length(), sc.Bars.Bottom()), 1, sc.Theme.Line)
		for i, height := range heights {
			if l, _ := sc.heatAt(i); l != impossible {
				x, width := sc.x.blockSpan((columns.first + i) * columns.size)
				bar(x, width, height, levelColor(sc.Theme, l))
			}
		}
		for target, area := range sc.problem.Targets {
			r := sc.Square(area.From).Union(sc.Square(area.To))
			bar(r.Center().X-sc.x.pitch/2, sc.x.pitch, sc.arrivalLevel(target), sc.Theme.Arrived)
		}
	})
}
