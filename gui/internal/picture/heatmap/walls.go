package heatmap

import (
	"knightwalk/engine"
	"knightwalk/gui/internal/picture/surface"
)

// drawWalls draws a bar on each wall's side. It glows where walks fell at it.
func (sc *scene) drawWalls() {
	width := sc.wallWidth()
	bar := func(w engine.Wall, grown float64, c surface.Color) {
		if r := sc.Side(w).Inset(-width/2-grown, -width/2-grown); r.Overlaps(sc.View) {
			sc.s.Rect(r, width/2+grown, c)
		}
	}
	var walls []engine.Wall
	for _, w := range sc.board.Given().Walls {
		walls = append(walls, engine.Wall{A: sc.finite(w.A), B: sc.finite(w.B)})
	}
	if sc.tiled() {
		for _, w := range walls {
			bar(w, 1, sc.Theme.Background)
		}
	}
	for _, w := range walls {
		bar(w, 0, sc.wallColor(w))
	}
	if sc.HoveredSide != nil {
		bar(*sc.HoveredSide, 1, surface.Fade(sc.Theme.Accent, 0.8))
	}
}

func (sc *scene) wallWidth() float64 { return surface.Clamp(sc.Pitch()/11, 1, 9) }

func (sc *scene) wallColor(w engine.Wall) surface.Color {
	var glow float64
	for _, square := range [...]engine.Square{w.A, w.B} {
		if sc.board.Kind(square) == engine.Open {
			glow = max(glow, sc.ended[square].glow())
		}
	}
	return surface.Mix(sc.Theme.Text, sc.Theme.Fallen, glow)
}
