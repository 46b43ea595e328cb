package heatmap

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"knightwalk/engine"
	"knightwalk/gui/internal/picture/surface"
)

// leastRing is the size of the smallest outline round a square.
const leastRing = 10

// drawLabels numbers the rows and columns, as many as there is room for.
func (sc *scene) drawLabels() {
	view, em := sc.View, sc.Em()
	style := surface.Style{Size: surface.LabelSize * em, Color: sc.Theme.Muted}
	widest := max(style.Width(strconv.Itoa(sc.x.first)), style.Width(strconv.Itoa(sc.x.first+sc.x.count-1)))
	y := view.Y - 12*em
	if sc.line {
		y = view.Bottom() + 13*em
	}
	sc.x.eachLabel(widest+max(5*em, widest/2), func(text string, x float64) {
		sc.s.Text(surface.Pt(x, y), text, style.Aligned(surface.Center))
	})
	if sc.line {
		return
	}
	sc.y.eachLabel(1.45*style.Size, func(text string, y float64) {
		sc.s.Text(surface.Pt(view.X-9*em, min(y, view.Bottom()-style.Size/2)), text, style.Aligned(surface.Right))
	})
}

// eachLabel visits round indexes on show that are at least room apart.
func (a axis) eachLabel(room float64, visit func(text string, at float64)) {
	if a.pitch < room {
		room *= 1.7 // once some are left out, fewer look calmer
	}
	step := int(surface.RoundStep(max(1, room/a.pitch)))
	for n := (a.index(a.from) + a.first) / step * step; n <= a.index(a.to)+a.first; n += step {
		i := n - a.first
		if at := a.origin + (float64(i)+0.5)*a.pitch; (a.open || a.holds(i)) && at >= a.from && at <= a.to {
			visit(strconv.Itoa(n), at)
		}
	}
}

func (sc *scene) onShow(square engine.Square) bool { return sc.Square(square).Overlaps(sc.View) }

// outline draws a border round a square that shows on any colour, and returns it.
func (sc *scene) outline(square engine.Square, width float64, c surface.Color) surface.Rect {
	r := sc.Square(square)
	r = surface.Around(r.Center(), max(r.W, leastRing), max(r.H, leastRing))
	rounding := sc.rounding() + 1
	if !sc.tiled() {
		rounding = leastRing / 2
	} else if len(sc.problem.Walls) > 0 { // so as not to pass for one
		r = r.Inset(sc.wallWidth()/2+2, sc.wallWidth()/2+2)
	}
	surface.Outline(sc.s, r.Inset(-1, -1), rounding+1, width+2, surface.Fade(sc.Theme.Background, 0.85*float64(c.A)/255))
	surface.Outline(sc.s, r, rounding, width, c)
	return r
}

// lineWidth returns the width of outlines and arrows.
func (sc *scene) lineWidth() float64 {
	return surface.Clamp(sc.Pitch()/32, 1.25, 3) * math.Sqrt(sc.Em())
}

func (sc *scene) drawOutlines() {
	if sc.Hovered != nil && sc.onShow(*sc.Hovered) {
		sc.outline(*sc.Hovered, sc.lineWidth(), surface.Fade(sc.Theme.Text, 0.6))
	}
	if sc.Selected != nil && sc.onShow(*sc.Selected) {
		sc.outline(*sc.Selected, 1.3*sc.lineWidth(), sc.Theme.Text)
	}
}

// drawArrows draws every halo first, since a slider's arrows lie on one another.
func (sc *scene) drawArrows() {
	width := sc.lineWidth()
	for _, a := range sc.Arrows {
		halo := surface.Fade(sc.Theme.Background, 0.55*float64(sc.arrowColor(a).A)/255)
		if a.From == a.To {
			sc.s.Stroke(sc.loop(a.To), width+2, halo)
			continue
		}
		hops := sc.hops(a)
		from, to := sc.arrowEnds(hops[len(hops)-1])
		sc.s.Stroke(surface.Polyline(from, to.Toward(from, 2*width)), width+2, halo)
		surface.DrawArrow(sc.s, to.Toward(from, 4*width), to.Toward(from, -1.5), width+0.7, halo)
	}
	for _, a := range sc.Arrows {
		if a.From == a.To {
			sc.s.Stroke(sc.loop(a.To), width, sc.arrowColor(a))
			continue
		}
		for i, hop := range sc.hops(a) {
			from, to := sc.arrowEnds(hop)
			if i == 0 {
				surface.Disc(sc.s, from, 1.9*width, sc.arrowColor(a))
			}
			if hop.To == a.To {
				surface.DrawArrow(sc.s, from, to, width, sc.arrowColor(a))
			} else {
				surface.Line(sc.s, from, to, width, sc.arrowColor(a))
			}
		}
	}
}

// hops breaks an arrow along a line of squares at each that it passes, so that it
// crosses no value.
func (sc *scene) hops(a Arrow) []Arrow {
	rows, columns := a.To.Row-a.From.Row, a.To.Column-a.From.Column
	length, inLine := max(rows, -rows, columns, -columns), rows == 0 || columns == 0 || rows == columns || rows == -columns
	if !sc.writesValues() || a.Blocked || !inLine || rows == 0 && sc.writesOneLine() {
		return []Arrow{a}
	}
	hops, at := make([]Arrow, length), a.From
	for i := range hops {
		next := engine.Square{Row: at.Row + rows/length, Column: at.Column + columns/length}
		hops[i], at = Arrow{From: at, To: next}, next
	}
	return hops
}

// loop is the arrow from a square to itself.
func (sc *scene) loop(square engine.Square) surface.Path {
	r := sc.Square(square)
	return surface.Circle(surface.Pt(r.Right()-0.2*r.W, r.Y+0.2*r.H), 0.11*sc.Pitch())
}

func (sc *scene) arrowColor(a Arrow) surface.Color {
	if a.Blocked {
		return sc.fallColor()
	}
	return cmp.Or(a.Color, sc.landingColor(a.To))
}

func (sc *scene) landingColor(square engine.Square) surface.Color {
	switch sc.board.Kind(square) {
	case engine.Open:
		return sc.Theme.Text
	case engine.Target:
		return sc.Theme.Arrived
	}
	return sc.fallColor()
}

func (sc *scene) fallColor() surface.Color { return surface.Mix(sc.Theme.Fallen, sc.Theme.Text, 0.25) }

// isBare reports whether nothing is drawn in the middle of a square.
func (sc *scene) isBare(square engine.Square) bool {
	return !sc.problem.Contains(square) ||
		!sc.carriesPiece(square) && sc.valueAt(sc.region().offset(square.Row, square.Column)).isEmpty()
}

// writesOneLine reports whether the values leave room above and below them.
func (sc *scene) writesOneLine() bool {
	return sc.writesValues() && !sc.captionsOf(sc.leading()).stacked
}

// arrowEnds returns where an arrow begins and ends. Given room, one along a row
// passes under the values, and one along a column comes close to them.
func (sc *scene) arrowEnds(a Arrow) (from, to surface.Point) {
	first, last := sc.Square(a.From), sc.Square(a.To)
	from, to = first.Center(), last.Center()
	switch {
	case sc.writesOneLine() && a.From.Row == a.To.Row:
		from.Y, to.Y = from.Y+0.3*first.H, to.Y+0.3*first.H
		from, to = from.Toward(to, 0.12*first.W), to.Toward(from, 0.12*last.W)
	case sc.writesOneLine() && a.From.Column == a.To.Column:
		from, to = from.Toward(to, 0.22*first.H), to.Toward(from, 0.22*last.H)
	default:
		from, to = sc.arrowEnd(a.From, a.To, sc.isBare(a.From)), sc.arrowEnd(a.To, a.From, sc.isBare(a.To) && (sc.Selected == nil || a.To != *sc.Selected))
	}
	if a.Blocked {
		to = from.Part(to, 0.46)
	}
	return from, to
}

// arrowEnd returns where an arrow meets a square: in its middle, or near the
// edge that faces the other square.
func (sc *scene) arrowEnd(square, other engine.Square, middle bool) surface.Point {
	r, towards := sc.Square(square), sc.Square(other).Center()
	center := r.Center()
	if middle || !sc.tiled() {
		return center
	}
	return center.Part(towards, 0.4/max(math.Abs(towards.X-center.X)/r.W, math.Abs(towards.Y-center.Y)/r.H))
}

func (sc *scene) drawMarks() {
	marks := slices.Concat(sc.ranking(), sc.Marks)
	// The labelled ones come last, so that no outline runs through a label.
	slices.SortStableFunc(marks, func(a, b Mark) int { return min(len(a.Label), 1) - min(len(b.Label), 1) })
	for _, m := range marks {
		if !sc.onShow(m.Square) {
			continue
		}
		c := cmp.Or(m.Color, sc.Theme.Text)
		var r surface.Rect
		sc.s.Clip(sc.View.Inset(-leastRing/2, -leastRing/2), func() { r = sc.outline(m.Square, sc.lineWidth(), c) })
		if m.Label == "" {
			continue
		}
		style := surface.Style{Size: surface.Clamp(sc.Pitch()/6, 10*sc.Em(), 14*sc.Em()), Bold: true, Align: surface.Center, Color: surface.InkOn(c)}
		pill := surface.Around(surface.Pt(r.Center().X, r.Bottom()), style.Width(m.Label)+style.Size, 1.45*style.Size)
		if sc.Pitch() < 2.5*pill.H || sc.carriesPiece(m.Square) { // no room for it on the square
			if pill.Y = r.Bottom() - sc.lineWidth(); pill.Bottom() > sc.View.Bottom() {
				pill.Y = r.Y + sc.lineWidth() - pill.H
			}
		}
		if pill = pill.KeptIn(sc.View); !sc.Bars.Empty() {
			pill.Y = sc.Bars.Bottom() - pill.H - 3
		}
		sc.s.Rect(pill, pill.H/2, c)
		sc.s.Text(pill.Center(), m.Label, style)
	}
}

func (sc *scene) drawStale(r surface.Rect) {
	if sc.Stale == "" {
		return
	}
	sc.s.Rect(r, 0, surface.Fade(sc.Theme.Background, 0.45))
	text := "Showing " + sc.Stale + ". Enter runs the new problem."
	style := surface.Style{Size: 13 * sc.Em(), Align: surface.Center, Color: sc.Theme.Panel}.Fit(text, r.W-32)
	pill := surface.Around(surface.Pt(sc.View.Center().X, r.Bottom()-2*style.Size), style.Width(text)+24, 2.2*style.Size).KeptIn(r)
	sc.s.Rect(pill, 8, sc.Theme.Text)
	sc.s.Text(pill.Center(), text, style)
}
