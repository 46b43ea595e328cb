package heatmap

import "knightwalk/gui/internal/picture/surface"

// TitledRoom leaves a line for a title, and pushes the legend out of r.
func (b *Board) TitledRoom(r surface.Rect) surface.Rect {
	_, r = r.SplitTop(18 * b.Em())
	r.W += (LegendWidth + LegendGap) * b.Em()
	return r
}

// DrawTitled draws a small board under a title, which stands in for its legend.
func (b *Board) DrawTitled(s surface.Surface, r surface.Rect, title, detail string) Layout {
	em := b.Em()
	var l Layout
	s.Clip(r.Inset(-2, -2), func() { l = b.Draw(s, b.TitledRoom(r)) })

	name := surface.Style{Size: surface.LabelSize * em, Bold: true, Color: b.Theme.Text}
	rest := surface.Style{Size: surface.LabelSize * em, Color: b.Theme.Muted}
	indent := name.Width(title) + 0.6*name.Size
	line := surface.Around(surface.Pt(l.View.Center().X, l.View.Y-31*em), min(indent+rest.Width(detail), r.W), 0)
	line.X = surface.Clamp(line.X, r.X, r.Right()-line.W)
	s.Text(surface.Pt(line.X, line.Center().Y), title, name)
	s.Text(surface.Pt(line.X+indent, line.Center().Y), detail, rest.Fit(detail, r.W-indent))
	return l
}
