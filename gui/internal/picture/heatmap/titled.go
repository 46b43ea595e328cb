package heatmap

import "knightwalk/gui/internal/picture/surface"

// TitledLayout is [Board.Layout] for [Board.DrawTitled].
func (b *Board) TitledLayout(r surface.Rect, scale float64) Layout {
	return b.Layout(b.makeRoomForTitle(r), scale)
}

// makeRoomForTitle hides the legend, and leaves a line at the top of r.
func (b *Board) makeRoomForTitle(r surface.Rect) surface.Rect {
	b.HideLegend = true
	_, r = r.SplitTop(18 * b.Em())
	return r
}

// DrawTitled draws a small board under a title, which stands in for its legend.
func (b *Board) DrawTitled(s surface.Surface, r surface.Rect, title, detail string) Layout {
	em := b.Em()
	l := b.Draw(s, b.makeRoomForTitle(r))

	name := surface.Style{Size: surface.LabelSize * em, Bold: true, Color: b.Theme.Text}
	rest := surface.Style{Size: surface.LabelSize * em, Color: b.Theme.Muted}
	indent := name.Width(title) + 0.6*name.Size
	line := surface.Around(surface.Pt(l.View.Center().X, l.View.Y-31*em), min(indent+rest.Width(detail), r.W), 0)
	line.X = surface.Clamp(line.X, r.X, r.Right()-line.W)
	s.Text(surface.Pt(line.X, line.Center().Y), title, name)
	s.Text(surface.Pt(line.X+indent, line.Center().Y), detail, rest.Fit(detail, r.W-indent))
	return l
}
