package heatmap

import (
	"knightwalk/engine"
	"knightwalk/gui/internal/picture/palette"
	"knightwalk/gui/internal/picture/surface"
)

// groundOf returns the colour of a kind of square, given the chequer's there.
func groundOf(t *palette.Theme, kind engine.Kind, chequer surface.Color) surface.Color {
	switch kind {
	case engine.Hole:
		return t.Hole
	case engine.Target:
		return surface.Mix(chequer, t.Arrived, 0.12)
	case engine.Trap:
		return surface.Mix(chequer, t.Fallen, 0.12)
	}
	return chequer
}

// drawKind draws the sign of a kind of square: a cross for a hole, a bull's-eye
// for a target, and a warning triangle for a trap.
func drawKind(s surface.Surface, t *palette.Theme, kind engine.Kind, r surface.Rect, ground surface.Color) {
	center, size := r.Center(), min(r.W, r.H)
	width := surface.Clamp(size/14, 1.2, 5)
	at := func(x, y float64) surface.Point { return center.Plus(surface.Pt(x, y).Times(size)) }
	legible := func(ink surface.Color) surface.Color {
		if surface.Contrast(ink, ground) < 3 {
			return surface.InkOn(ground)
		}
		return ink
	}
	switch kind {
	case engine.Hole:
		cross := surface.Polyline(at(-0.17, -0.17), at(0.17, 0.17))
		cross.Add(surface.Polyline(at(0.17, -0.17), at(-0.17, 0.17)))
		s.Stroke(cross, width, surface.Mix(ground, surface.InkOn(ground), 0.55))
	case engine.Target:
		s.Stroke(surface.Circle(center, 0.3*size), width, legible(t.Arrived))
		surface.Disc(s, center, 0.12*size, legible(t.Arrived))
	case engine.Trap:
		triangle := surface.Polygon(at(0, -0.27), at(0.3, 0.25), at(-0.3, 0.25))
		s.Stroke(triangle, size/12, legible(t.Fallen))
		s.Fill(triangle, legible(t.Fallen))
		s.Stroke(surface.Polyline(at(0, -0.1), at(0, 0.06)), size/14, ground)
		surface.Disc(s, at(0, 0.18), size/24, ground)
	}
}

// drawFlag draws the flag that marks the start, as large as fits in r.
func drawFlag(s surface.Surface, t *palette.Theme, r surface.Rect) {
	size := min(r.W, r.H)
	at := func(x, y float64) surface.Point { return r.Center().Plus(surface.Pt(x, y).Times(size)) }
	pole, cloth := surface.Polyline(at(-0.26, -0.36), at(-0.26, 0.38)), surface.Polygon(at(-0.26, -0.36), at(0.34, -0.14), at(-0.26, 0.08))
	width := max(size/11, 1.4)
	for _, coat := range [...]struct {
		width float64
		color surface.Color
	}{{width + surface.Clamp(size/9, 2, 4), t.Rim}, {width, t.Piece}} {
		s.Stroke(pole, coat.width, coat.color)
		s.Stroke(cloth, coat.width, coat.color)
	}
	s.Fill(cloth, t.Piece)
}
