package surface_test

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"knightwalk/gui/internal/picture/palette"
	"knightwalk/gui/internal/picture/picturetest"
	"knightwalk/gui/internal/picture/surface"
)

func TestShapesCoverTheirArea(t *testing.T) {
	ink := surface.RGB(0xffffff)
	for name, c := range map[string]struct {
		draw func(surface.Surface)
		area float64
	}{
		"rectangle": {func(s surface.Surface) { s.Rect(surface.Box(10, 10, 40, 20), 0, ink) }, 800},
		"rounded":   {func(s surface.Surface) { s.Rect(surface.Box(10, 10, 40, 20), 10, ink) }, 400 + 100*math.Pi},
		"faded":     {func(s surface.Surface) { s.Rect(surface.Box(10, 10, 40, 20), 0, surface.Fade(ink, 0.5)) }, 400},
		"disc":      {func(s surface.Surface) { surface.Disc(s, surface.Pt(50.3, 50), 20, ink) }, 400 * math.Pi},
		"ring":      {func(s surface.Surface) { s.Stroke(surface.Circle(surface.Pt(50, 50), 30), 6, ink) }, 360 * math.Pi},
		"line":      {func(s surface.Surface) { surface.Line(s, surface.Pt(10, 10), surface.Pt(70, 90), 4, ink) }, 400 + 4*math.Pi},
		"clipped": {func(s surface.Surface) {
			s.Clip(surface.Box(0, 0, 50, 50), func() { surface.Disc(s, surface.Pt(50, 50), 20, ink) })
		}, 100 * math.Pi},
		"vast": {func(s surface.Surface) {
			s.Fill(surface.Polygon(surface.Pt(-1e6, -1e6), surface.Pt(1e6, 1e6), surface.Pt(-1e6, 1e6)), ink)
		}, 5000},
		"not there": {func(s surface.Surface) { surface.Disc(s, surface.Pt(math.NaN(), 0), 5, ink) }, 0},
	} {
		for _, scale := range []float64{1, 1.5, 2} {
			img := image.NewRGBA(image.Rect(0, 0, int(100*scale), int(100*scale)))
			c.draw(surface.NewPixels(img, scale))
			area := 0.0
			for i := 0; i < len(img.Pix); i += 4 {
				area += float64(img.Pix[i]) / 255 / scale / scale
			}
			if math.Abs(area-c.area) > 0.012*c.area {
				t.Errorf("%s at scale %v covers %.1f, want %.1f", name, scale, area, c.area)
			}
		}
	}
}

func TestTextInkFillsItsMeasuredBox(t *testing.T) {
	for _, align := range []surface.Align{surface.Left, surface.Center, surface.Right} {
		s := picturetest.NewSheet(palette.Paper, 400, 60, 2)
		s.Text(surface.Pt(200, 30), "HE 808 ≈ ЖH", surface.Style{Size: 20, Bold: true, Align: align, Color: palette.Paper.Text})
		var ink image.Rectangle
		for i := 0; i < len(s.Img.Pix); i += 4 {
			if x, y := i%s.Img.Stride/4, i/s.Img.Stride; s.Img.Pix[i] < 128 {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		if box := s.PixelsOf(s.Texts[0].Box); !ink.In(box.Inset(-1)) || !box.Inset(4).In(ink) {
			t.Errorf("alignment %d: ink in %v, measured %v", align, ink, box)
		}
	}
}

func TestWrappedTextFitsAndLosesNoWord(t *testing.T) {
	const text = "A knight makes k random moves on a board.\nIs it there still?"
	style := surface.Style{Size: 13}
	for width := 60.0; width < 400; width += 17 {
		lines := style.Wrap(text, width)
		if !slices.Equal(strings.Fields(strings.Join(lines, " ")), strings.Fields(text)) {
			t.Errorf("width %v: %q", width, lines)
		}
		for _, line := range append(lines, style.Shorten(text, width)) {
			if style.Width(line) > width {
				t.Errorf("%q is wider than %v", line, width)
			}
		}
	}
}
