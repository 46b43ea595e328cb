package picture

import (
	"cmp"
	"math"
)

// A Plot draws a few series on two axes, with a legend above.
type Plot struct {
	Theme     *Theme
	X, Y      Axis
	Series    []Series
	Rules     []Rule
	TypeScale float64 // 0 means 1
}

// A Series is a run of points, in order of X. One that is not finite leaves a gap.
type Series struct {
	Label  string // for the legend; may be empty
	Color  Color  // if zero, the next of the theme's Series
	Shape  Shape
	Points []Point
	Upper  []Point // the top edge of a Band, whose bottom edge is Points
}

// A Shape says how a series is drawn.
type Shape uint8

// The shapes.
const (
	Solid  Shape = iota // a line
	Dashed              // a dashed line
	Shaded              // a line, with the area under it shaded
	Band                // the area between Points and Upper
	Bars
	Dots
)

// A Rule is a dashed line across a plot, at a value of X or, if Level, of Y.
type Rule struct {
	At    float64
	Level bool
	Label string
	Color Color // if zero, the colour of muted text
}

// A PlotLayout says where a plot's values lie.
type PlotLayout struct {
	Area Rect // between the axes
	x, y Axis // with their ranges settled
}

// Place returns where a pair of values lies.
func (l PlotLayout) Place(value Point) Point {
	return Point{l.Area.X + l.Area.W*l.x.share(value.X), l.Area.Bottom() - l.Area.H*l.y.share(value.Y)}
}

// Value is the inverse of [PlotLayout.Place].
func (l PlotLayout) Value(p Point) Point {
	return Point{lerp(l.x.Min, l.x.Max, (p.X-l.Area.X)/l.Area.W), lerp(l.y.Min, l.y.Max, (l.Area.Bottom()-p.Y)/l.Area.H)}
}

// Draw draws the plot in r, over what is there, and returns its layout.
func (p Plot) Draw(s Surface, r Rect) PlotLayout {
	em := typeScale(p.TypeScale)
	style := Style{Size: 11 * em, Color: p.Theme.Muted}
	_, r = r.SplitTop(p.drawLegend(s, r, Style{Size: labelSize * em, Color: p.Theme.Text}))
	top, bottom := 8*em, 22*em
	if p.Y.Title != "" {
		s.Text(Point{r.X, r.Y + 8*em}, style.Shorten(p.Y.Title, r.W), style)
		top += 20 * em
	}
	if p.X.Title != "" {
		s.Text(Point{r.Right(), r.Bottom() - 8*em}, style.Shorten(p.X.Title, r.W), style.aligned(Right))
		bottom += 18 * em
	}
	l := PlotLayout{Area: Rect{r.X, r.Y + top, r.W - 8*em, r.H - top - bottom}}
	l.x, l.y = p.ranges()
	rows := l.y.ticks(l.Area.H / (22 * em))
	_, l.Area = l.Area.SplitLeft(widest(rows, style) + 8*em)
	if l.Area.Empty() {
		return l
	}
	p.drawAxes(s, l, r, rows, style)
	s.Clip(l.Area.Inset(-5*em, -5*em), func() {
		for i, series := range p.Series {
			series.draw(s, l, p.colorOf(i), em)
		}
	})
	for _, rule := range p.Rules {
		rule.draw(s, l, style.colored(cmp.Or(rule.Color, p.Theme.Muted)))
	}
	return l
}

func (p Plot) colorOf(i int) Color {
	return cmp.Or(p.Series[i].Color, p.Theme.Series[i%len(p.Theme.Series)])
}

// ranges returns the axes, with a range that holds the series where none is given.
func (p Plot) ranges() (x, y Axis) {
	low, high := Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}
	for _, series := range p.Series {
		for _, points := range [][]Point{series.Points, series.Upper} {
			for _, q := range points {
				if q.finite() {
					low, high = Point{min(low.X, q.X), min(low.Y, q.Y)}, Point{max(high.X, q.X), max(high.Y, q.Y)}
				}
			}
		}
		if (series.Shape == Bars || series.Shape == Shaded) && !p.Y.Log {
			low.Y = min(low.Y, 0)
		}
		if series.Shape == Bars && len(series.Points) > 0 {
			half := series.spacing() / 2
			low.X, high.X = min(low.X, series.Points[0].X-half), max(high.X, series.Points[len(series.Points)-1].X+half)
		}
	}
	return p.X.holding(low.X, high.X, 0), p.Y.holding(low.Y, high.Y, 0.06)
}

func (p Point) finite() bool { return !math.IsNaN(p.X+p.Y) && !math.IsInf(p.X+p.Y, 0) }

// drawLegend lists the labelled series in as many lines as they need, and returns its height.
func (p Plot) drawLegend(s Surface, r Rect, style Style) float64 {
	line, swatch := 1.7*style.Size, 1.4*style.Size
	x, height := r.Right(), 0.0
	for i, series := range p.Series {
		if series.Label == "" {
			continue
		}
		label := style.Shorten(series.Label, r.W-1.4*swatch)
		width := 1.4*swatch + style.Width(label)
		if x+width > r.Right() {
			x, height = r.X, height+line
		}
		at := Point{x, r.Y + height - line/2}
		series.drawSwatch(s, Around(at.plus(Point{X: swatch / 2}), swatch, 0.8*style.Size), p.colorOf(i))
		s.Text(at.plus(Point{X: 1.4 * swatch}), label, style)
		x += width + 1.5*style.Size
	}
	return height
}

func (p Plot) drawAxes(s Surface, l PlotLayout, bounds Rect, rows []tick, style Style) {
	area := l.Area
	for _, t := range rows {
		y := l.Place(Point{Y: t.at}).Y
		Line(s, Point{area.X, y}, Point{area.Right(), y}, 1, Fade(p.Theme.Line, 0.5))
		s.Text(Point{area.X - 0.7*style.Size, y}, t.text, style.aligned(Right))
	}
	Line(s, Point{area.X, area.Bottom()}, Point{area.Right(), area.Bottom()}, 1, p.Theme.Line)
	columns := l.x.ticks(area.W / (4 * style.Size))
	columns = l.x.ticks(area.W / (widest(columns, style) + 3*style.Size))
	for _, t := range columns {
		x := l.Place(Point{X: t.at}).X
		Line(s, Point{x, area.Bottom()}, Point{x, area.Bottom() + 4}, 1, p.Theme.Line)
		box := Around(Point{x, area.Bottom() + 1.3*style.Size}, style.Width(t.text), style.Size).keptIn(bounds)
		s.Text(box.Center(), t.text, style.aligned(Center))
	}
}

func (r Rule) draw(s Surface, l PlotLayout, style Style) {
	at, area := l.Place(Point{r.At, r.At}), l.Area
	from, to := Point{at.X, area.Y}, Point{at.X, area.Bottom()}
	label := Rect{at.X + 6, area.Y, style.Width(r.Label), style.Leading()}
	if label.Right() > area.Right() {
		label.X = at.X - 6 - label.W
	}
	if r.Level {
		from, to = Point{area.X, at.Y}, Point{area.Right(), at.Y}
		label.X, label.Y = area.Right()-label.W, at.Y-label.H-2
	}
	if area.Inset(-1, -1).Contains(from) {
		dashes(s, from, to, 1, style.Color)
		s.Text(label.keptIn(area).Center(), r.Label, style.aligned(Center))
	}
}
