package heatmap

import "knightwalk/gui/internal/picture/surface"

// DrawThumbnail draws the board's squares and its piece in r, with no values,
// labels, margin or legend.
func (b *Board) DrawThumbnail(s surface.Surface, r surface.Rect) {
	p := b.Grid.Board().Problem()
	l := Layout{scale: s.Scale(), x: axis{count: p.Columns}, y: axis{count: p.Rows}, room: r}
	l.fit(0, 1)
	bare := *b
	bare.Values = NoValues
	sc := scene{Board: &bare, Layout: l.through(Camera{}), s: s, board: b.Grid.Board(), problem: p}
	sc.gather()
	s.Clip(r, func() {
		sc.drawSquares()
		if sc.tiled() { // beside a smaller square the piece would hide the picture
			sc.drawPiece()
		}
	})
}
