// Package picturetest holds what the pictures' tests share: a surface that notes
// its text, and frames to draw.
package picturetest

import (
	"image"
	"math"
	"testing"

	"knightwalk/gui/internal/picture/palette"
	"knightwalk/gui/internal/picture/surface"
)

// A Sheet is a surface of pixels that also notes the text written on it.
type Sheet struct {
	*surface.Pixels
	Img   *image.RGBA
	Texts []written
}

type written struct {
	Text  string
	Box   surface.Rect
	style surface.Style
}

// NewSheet returns a sheet in the theme's background.
func NewSheet(t *palette.Theme, w, h, scale float64) *Sheet {
	img := image.NewRGBA(image.Rect(0, 0, int(w*scale), int(h*scale)))
	s := &Sheet{Pixels: surface.NewPixels(img, scale), Img: img}
	s.Rect(s.Bounds(), 0, t.Background)
	return s
}

// Text writes a line, and notes it.
func (s *Sheet) Text(at surface.Point, text string, style surface.Style) {
	origin, height := style.Origin(at, text), surface.CapHeight*style.Size
	s.Texts = append(s.Texts, written{text, surface.Box(origin.X, origin.Y-height, style.Width(text), height), style})
	s.Pixels.Text(at, text, style)
}

// ColorAt returns the colour of the pixel at a point.
func (s *Sheet) ColorAt(p surface.Point) surface.Color {
	return surface.Color(s.Img.RGBAAt(int(p.X*s.Scale()), int(p.Y*s.Scale())))
}

// PixelsOf returns the pixels that r covers.
func (s *Sheet) PixelsOf(r surface.Rect) image.Rectangle {
	at := func(x float64) int { return int(math.Round(x * s.Scale())) }
	return image.Rect(at(r.X), at(r.Y), at(r.Right()), at(r.Bottom()))
}

// TextsIn returns the lines whose middle lies in r.
func (s *Sheet) TextsIn(r surface.Rect) []string {
	var texts []string
	for _, w := range s.Texts {
		if r.Contains(w.Box.Center()) {
			texts = append(texts, w.Text)
		}
	}
	return texts
}

// CheckTexts reports text that leaves the sheet or runs into other text.
func (s *Sheet) CheckTexts(t *testing.T) {
	t.Helper()
	if len(s.Texts) == 0 {
		t.Error("nothing was written")
	}
	for i, w := range s.Texts {
		if w.Box.KeptIn(s.Bounds().Inset(-0.5, -0.5)) != w.Box {
			t.Errorf("%q at %v leaves %v", w.Text, w.Box, s.Bounds())
		}
		for _, earlier := range s.Texts[:i] {
			if w.Box.Overlaps(earlier.Box) {
				t.Errorf("%q runs into %q at %v", w.Text, earlier.Text, w.Box)
			}
		}
	}
}
