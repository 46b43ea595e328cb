package heatmap

import (
	"math"
	"slices"

	"knightwalk/engine"
	"knightwalk/gui/internal/picture/palette"
	"knightwalk/gui/internal/picture/surface"
)

// A LeapGrid draws a piece's leaps on the squares round it.
type LeapGrid struct {
	Theme  *palette.Theme
	Leaps  []engine.Leap
	Reach  int          // how many squares there are on each side of the middle
	Cursor *engine.Leap // outlined
}

func (g LeapGrid) pitch(r surface.Rect) float64 { return min(r.W, r.H) / float64(2*g.Reach+1) }

func (g LeapGrid) tile(r surface.Rect, leap engine.Leap) surface.Rect {
	pitch := g.pitch(r)
	side := pitch - surface.Clamp(pitch/14, 1, 3)
	return surface.Around(r.Center().Plus(surface.Pt(float64(leap.Columns), float64(leap.Rows)).Times(pitch)), side, side)
}

// LeapAt returns the leap to the square at a point, when the grid is drawn in r.
func (g LeapGrid) LeapAt(r surface.Rect, p surface.Point) (engine.Leap, bool) {
	squares := func(distance float64) int { return int(math.Round(distance / g.pitch(r))) }
	leap := engine.Leap{Rows: squares(p.Y - r.Center().Y), Columns: squares(p.X - r.Center().X)}
	return leap, g.Holds(leap)
}

// Holds reports whether a leap lands on the grid.
func (g LeapGrid) Holds(leap engine.Leap) bool {
	return max(leap.Rows, -leap.Rows, leap.Columns, -leap.Columns) <= g.Reach
}

// Draw draws the grid in r, over what is there.
func (g LeapGrid) Draw(s surface.Surface, r surface.Rect) {
	t, pitch := g.Theme, g.pitch(r)
	for row := -g.Reach; row <= g.Reach; row++ {
		for column := -g.Reach; column <= g.Reach; column++ {
			leap := engine.Leap{Rows: row, Columns: column}
			tile := g.tile(r, leap)
			if !slices.Contains(g.Leaps, leap) {
				s.Rect(tile, pitch/9, t.Chequer(row+g.Reach, column+g.Reach))
				continue
			}
			s.Rect(tile, pitch/9, t.Accent)
			surface.Disc(s, tile.Center(), pitch/9, t.OnAccent)
		}
	}
	if piece, err := engine.NewPiece(g.Leaps...); err == nil {
		DrawPiece(s, t, piece, g.tile(r, engine.Leap{}).Inset(pitch/16, pitch/16))
	} else {
		surface.Disc(s, r.Center(), pitch/5, t.Muted)
	}
	if g.Cursor != nil {
		surface.Outline(s, g.tile(r, *g.Cursor).Inset(-1, -1), pitch/9+1, 2, t.Text)
	}
}
