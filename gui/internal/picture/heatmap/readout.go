package heatmap

import (
	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/picture/palette"
	"knightwalk/gui/internal/picture/surface"
	"knightwalk/gui/internal/result"
)

// A Readout writes a frame's move and totals, a line each. Its dots are the
// key to the bar of [Totals].
type Readout struct {
	Frame  result.Frame
	Paused bool
}

// Same reports whether two read-outs say the same.
func (o Readout) Same(other Readout) bool {
	return o.Frame.Board() == other.Frame.Board() && o.Frame.Move() == other.Frame.Move() &&
		o.Frame.Direction == other.Frame.Direction && o.Paused == other.Paused
}

// Heading returns the first line: "Move 3 of 10, paused".
func (o Readout) Heading() string {
	move, moves := format.Grouped(o.Frame.Move()), o.Frame.Board().Problem().Moves
	text := "Move " + move + " of " + format.Grouped(moves)
	if o.Frame.Direction == result.Backward {
		text = move + " of " + format.Count(moves, "move") + " left"
	}
	if o.Paused {
		text += ", paused"
	}
	return text
}

// Draw draws the read-out in r, which should be about 80 units high.
func (o Readout) Draw(s surface.Surface, t *palette.Theme, r surface.Rect) {
	type line struct {
		name  string
		value format.Number
		color surface.Color
	}
	p, move := o.Frame.Board().Problem(), o.Frame.Move()
	totals := format.TotalsOf(o.Frame.Totals(), p, move)
	lines := []line{{"On the board", totals.OnBoard, t.Accent}}
	if len(p.Targets) > 0 {
		lines = append(lines, line{"Arrived", totals.Arrived, t.Arrived})
	}
	if canFall(p) {
		lines = append(lines, line{"Fallen", totals.Fallen, t.Fallen})
	}
	if o.Frame.Direction == result.Backward {
		lines = []line{{"From " + p.Start.String(), startAnswer(p, move, o.Frame.Totals()), t.Accent}}
	}

	pitch := min(24, r.H/float64(len(lines)+1))
	y := r.Center().Y - pitch*float64(len(lines))/2
	s.Text(surface.Pt(r.X, y), o.Heading(), surface.Style{Size: 13.5, Bold: true, Color: t.Text}.Fit(o.Heading(), r.W))
	for _, l := range lines {
		y += pitch
		name, value := surface.Style{Size: 13, Color: t.Muted}, l.value.Decimal(4).String()
		surface.Disc(s, surface.Pt(r.X+5, y), 4, l.color)
		s.Text(surface.Pt(r.X+17, y), l.name, name)
		s.Text(surface.Pt(r.Right(), y), value, surface.Style{Size: 13, Align: surface.Right, Color: t.Text}.Fit(value, r.W-name.Width(l.name)-25))
	}
}

// startAnswer returns the answer that a backward frame holds on the start.
func startAnswer(p engine.Problem, move int, t engine.Totals) format.Number {
	if neverEnds(p) {
		return format.NumberOf(engine.NewChance(1, 0), p, 0)
	}
	return format.NumberOf(t.Answer, p, move)
}
