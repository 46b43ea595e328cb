package heatmap

import (
	"knightwalk/engine"
	"knightwalk/gui/internal/picture/surface"
	"knightwalk/gui/internal/result"
)

// MarksStart reports whether the picture shows a start, by the piece or by a flag.
func (b *Board) MarksStart() bool { return !b.HidePiece && !b.Grid.Board().Problem().AnyStart }

// waits reports whether the piece has yet to leave its start.
func (sc *scene) waits() bool {
	if sc.Blank || sc.Direction == result.Backward {
		return true
	}
	f, ok := sc.leading().grid.(frame)
	return ok && f.Move() == 0
}

// carriesPiece reports whether the piece is drawn on the square.
func (sc *scene) carriesPiece(square engine.Square) bool {
	return square == sc.problem.Start && sc.MarksStart() && sc.Dragged == nil && sc.waits()
}

// drawStart draws the piece on its start or, once it has left, a flag.
func (sc *scene) drawStart() {
	start := sc.problem.Start
	if !sc.MarksStart() || sc.Dragged != nil || !sc.onShow(start) {
		return
	}
	r := sc.Piece(start)
	switch {
	case !sc.tiled() && !sc.line:
		sc.outline(start, 1.2, sc.Theme.Text)
	case sc.Pitch() < leastForCounts:
	case sc.waits():
		r = sc.emblem(sc.region().offset(start.Row, start.Column), start)
		r = r.Inset(0.05*r.H, 0.05*r.H)
	case sc.Pitch() >= leastForDigits || !sc.isBare(start): // in a corner, clear of the value
		r = sc.tile(start).Inset(sc.Pitch()/30, sc.Pitch()/24)
		r.W, r.H = 0.32*sc.Pitch(), 0.32*sc.Pitch()
	default:
		r = r.Inset(0.15*r.W, 0.15*r.H)
	}
	sc.drawStartSign(r)
}

func (sc *scene) drawStartSign(r surface.Rect) {
	if sc.waits() {
		DrawPiece(sc.s, sc.Theme, sc.problem.Piece, r)
	} else {
		drawFlag(sc.s, sc.Theme, r)
	}
}
