// Package surface is what every picture is drawn on, once for the screen and for
// every export: a [Surface] is [Pixels], [SVG] or [PDF].
//
// Lengths are in units, which are pixels on an ordinary screen. The origin is at
// the top left, and y grows downwards.
package surface

import (
	"image"
	"image/color"
)

// A Color is sRGB with an opacity.
type Color = color.NRGBA

// A Surface is something to draw on. Later marks cover earlier ones. A surface
// is for one goroutine at a time; different surfaces share nothing.
type Surface interface {
	// Scale returns the number of pixels to a unit.
	Scale() float64
	// Rect fills r, with its corners rounded to the radius. Its edges are
	// moved to the nearest pixel, so that they are sharp.
	Rect(r Rect, radius float64, c Color)
	// Fill fills the inside of a path. A part that winds the other way cuts a hole.
	Fill(p Path, c Color)
	// Stroke draws a line along a path, with round ends and corners.
	Stroke(p Path, width float64, c Color)
	// Text writes one line, centred vertically on at.Y. [Style.Width] measures it.
	Text(at Point, text string, style Style)
	// Image stretches an opaque image over r, without smoothing.
	Image(r Rect, img *image.RGBA)
	// Clip calls draw, and keeps only what it draws inside r.
	Clip(r Rect, draw func())
}

// Disc fills a circle.
func Disc(s Surface, center Point, radius float64, c Color) {
	s.Fill(Circle(center, radius), c)
}

// Line draws a straight line. Level and upright lines are sharp.
func Line(s Surface, from, to Point, width float64, c Color) {
	switch box := Between(from, to); {
	case from.Y == to.Y:
		s.Rect(box.Inset(0, -width/2), 0, c)
	case from.X == to.X:
		s.Rect(box.Inset(-width/2, 0), 0, c)
	default:
		s.Stroke(Polyline(from, to), width, c)
	}
}

// Dashes draws a straight, dashed line.
func Dashes(s Surface, from, to Point, width float64, c Color) {
	length, dash := from.Distance(to), 2+2*width
	for at := 0.0; at < length; at += 2 * dash {
		Line(s, from.Toward(to, at), from.Toward(to, min(at+dash, length)), width, c)
	}
}

// Outline draws a border just inside r.
func Outline(s Surface, r Rect, radius, width float64, c Color) {
	r = r.snapped(s.Scale())
	s.Stroke(roundedRect(r.Inset(width/2, width/2), max(0, radius-width/2)), width, c)
}

// DrawArrow draws a line with an arrowhead whose tip is at to.
func DrawArrow(s Surface, from, to Point, width float64, c Color) {
	length := from.Distance(to)
	if length == 0 {
		return
	}
	head := min(5+3.6*width, length)
	base := to.Toward(from, head)
	side := Point{from.Y - to.Y, to.X - from.X}.Times(0.42 * head / length)
	notch := to.Toward(from, 0.8*head)
	s.Stroke(Polyline(from, notch), width, c)
	s.Fill(Polygon(to, base.Plus(side), notch, base.Plus(side.Times(-1))), c)
}
