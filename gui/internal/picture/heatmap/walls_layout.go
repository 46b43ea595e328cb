package heatmap

import (
	"math"

	"knightwalk/engine"
	"knightwalk/gui/internal/picture/surface"
)

// SideAt returns the side between two squares that is nearest to a point, as the
// wall that could stand there. It reports false unless the point is on a square
// that has a neighbour.
func (l Layout) SideAt(p surface.Point) (side engine.Wall, ok bool) {
	square, onShow := l.SquareAt(p)
	if !onShow || !l.takesWall(square) {
		return side, false
	}
	r, nearest := l.Square(square), math.Inf(1)
	for _, n := range [...]struct {
		rows, columns int
		distance      float64
	}{{0, -1, p.X - r.X}, {0, 1, r.Right() - p.X}, {-1, 0, p.Y - r.Y}, {1, 0, r.Bottom() - p.Y}} {
		next := engine.Square{Row: square.Row + n.rows, Column: square.Column + n.columns}
		if l.takesWall(next) && n.distance < nearest {
			side, nearest, ok = engine.Wall{A: square, B: next}.Ordered(), n.distance, true
		}
	}
	return side, ok
}

// Side returns the line on which a wall stands, as a rectangle of no thickness.
func (l Layout) Side(w engine.Wall) surface.Rect {
	w = w.Ordered()
	r := l.Square(w.B)
	if w.A.Row == w.B.Row {
		r.W = 0
	} else {
		r.H = 0
	}
	return r
}

func (l Layout) takesWall(s engine.Square) bool {
	return (l.y.open || l.y.holds(s.Row)) && (l.x.open || l.x.holds(s.Column))
}

// holds reports whether a square is on the board, and not in its margin.
func (l Layout) holds(s engine.Square) bool { return l.y.holds(s.Row) && l.x.holds(s.Column) }
