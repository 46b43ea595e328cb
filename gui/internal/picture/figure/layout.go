package figure

import (
	"math"

	"knightwalk/engine"
	"knightwalk/gui/internal/picture/heatmap"
	"knightwalk/gui/internal/picture/surface"
	"knightwalk/gui/internal/result"
)

// Sizes in a figure, in units.
const (
	figureMargin   = 28
	paperMargin    = inch / 2 // clear of what a printer cannot reach
	panelGap       = 20
	captionHeight  = 30
	labelRoom      = 22 // for the numbers of the rows and columns
	legendRoom     = heatmap.LegendWidth + heatmap.LegendGap
	leastForLegend = 250 // the height of a board that has one
	// readable is the smallest square that shows its value, and so needs no legend.
	readable = 37
	// largest is the most that a square measures on paper.
	largest = 130
)

// A layout says where the parts of a figure lie.
type layout struct {
	width, height float64
	em            float64 // enlarges the header of a wide figure
	header, below surface.Rect
	panels        []surface.Rect
	legends       bool
}

func (f *Figure) layout() layout {
	if f.Page.IsPaper() {
		return f.onPaper()
	}
	n, p := len(f.Panels), f.Problem.Finite()
	across := [...]int{1, 1, 2, 3, 2, 3, 3, 4, 4, 3, 4}[min(n, 10)]
	if p.Columns >= 3*p.Rows {
		across = 1 + n/5
	}
	w := 560.0
	if across == 1 {
		w = 664
	}
	columns, rows := f.extent()
	h := captionHeight + math.Round(surface.Clamp(labelRoom+(w-legendRoom-labelRoom)*rows/columns, leastForLegend, 1.2*w))
	l := layout{em: 0.7 + 0.3*float64(across), legends: n > 1 || !f.Worksheet}
	l.placeHeader(f, figureMargin, float64(across)*(w+panelGap)-panelGap)
	l.placePanels(n, across, w, h)
	l.width, l.height = l.header.Right()+figureMargin, math.Ceil(l.below.Y)+figureMargin
	return l
}

// IsReadable reports whether the squares have room for their values.
func (f *Figure) IsReadable() bool {
	l, panel := f.layout(), f.Panels[0]
	_, r := l.panels[0].SplitTop(captionHeight)
	board := heatmap.Board{Grid: panel.Frame, Direction: panel.Direction, HideLegend: !l.legends}
	return board.Layout(r, 2).Pitch() >= readable
}

// onPaper arranges the boards so that their squares are as large as they can be.
func (f *Figure) onPaper() layout {
	l := layout{width: f.Page.width, height: f.Page.height, em: 1.12}
	l.placeHeader(f, paperMargin, l.width-2*paperMargin)
	room := surface.Pt(l.header.W, l.height-paperMargin-l.header.Bottom())
	if f.Working != nil {
		room.Y *= 0.45
	}
	// Several boards do without legends if their squares then show values.
	across, w, h, pitch := f.arrange(room, 0)
	l.legends = pitch < readable || f.Values == heatmap.NoValues
	if len(f.Panels) == 1 {
		l.legends = !f.Worksheet
	}
	if a, width, height, _ := f.arrange(room, legendRoom); l.legends && height >= leastForLegend {
		across, w, h = a, width, height
	} else {
		l.legends = false
	}
	l.placePanels(len(f.Panels), across, w, h)
	l.below.H = l.height - paperMargin - l.below.Y
	return l
}

// arrange returns how many panels go in a row of the room, the size of each, and
// the size of its squares, with so much room for a legend.
func (f *Figure) arrange(room surface.Point, legend float64) (across int, w, h, pitch float64) {
	const above = captionHeight + labelRoom
	columns, rows := f.extent()
	for a, n := 1, len(f.Panels); a <= n; a++ {
		width, height := (room.X+panelGap)/float64(a)-panelGap, (room.Y+panelGap)/float64((n+a-1)/a)-panelGap
		if fits := min((width-labelRoom-legend)/columns, (height-above)/rows, largest); across == 0 || fits > pitch {
			across, w, h, pitch = a, width, min(height, above+max(fits*rows, 2*legend, readable)), fits
		}
	}
	return across, w, h, pitch
}

// extent returns about how many squares wide and high a board is, with its margin.
func (f *Figure) extent() (columns, rows float64) {
	p := f.Problem.Finite()
	columns, rows = float64(p.Columns), float64(p.Rows)
	if p.Edge != engine.Fall || f.Problem.Endless || f.Panels[0].Direction == result.Backward {
		return columns, rows
	}
	margins := max(0.7*float64(p.Piece.Reach()), 0.05*max(columns, rows))
	return columns + margins, rows + margins
}

func (l *layout) placeHeader(f *Figure, margin, width float64) {
	l.header = surface.Box(margin, margin, width, 0)
	for _, line := range f.headerLines(width, l.em) {
		l.header.H += line.height
	}
	l.header.H = math.Round(l.header.H + headerGap*l.em)
}

func (l *layout) placePanels(n, across int, w, h float64) {
	for i := range n {
		x, y := float64(i%across)*(w+panelGap), float64(i/across)*(h+panelGap)
		l.panels = append(l.panels, surface.Box(l.header.X+x, l.header.Bottom()+y, w, h))
	}
	l.below = surface.Box(l.header.X, l.panels[n-1].Bottom(), l.header.W, 0)
}
