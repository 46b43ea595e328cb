package heatmap

import (
	"knightwalk/engine"
	"knightwalk/gui/internal/picture/surface"
)

// DrawThumbnail draws the board's squares and its piece in r, with no values,
// labels, margin or legend.
func (b *Board) DrawThumbnail(s surface.Surface, r surface.Rect) {
	bare := *b
	bare.Values = NoValues
	sc := scene{Board: &bare, Layout: bare.arrange(r, s.Scale(), engine.Leap{}), s: s, board: b.Grid.Board(), problem: b.Grid.Board().Problem()}
	sc.gather()
	s.Clip(r, func() {
		sc.drawBars()
		sc.drawSquares()
		sc.fadeOut()
		if sc.tiled() && sc.MarksStart() { // beside a smaller square the piece would hide the picture
			DrawPiece(s, b.Theme, sc.problem.Piece, sc.Piece(sc.problem.Start).Inset(1, 1))
		}
	})
}
