package picture

import (
	"image"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"knightwalk/engine"
)

func TestShapesCoverTheirArea(t *testing.T) {
	ink := rgb(0xffffff)
	for name, c := range map[string]struct {
		draw func(Surface)
		area float64
	}{
		"rectangle": {func(s Surface) { s.Rect(Rect{10, 10, 40, 20}, 0, ink) }, 800},
		"rounded":   {func(s Surface) { s.Rect(Rect{10, 10, 40, 20}, 10, ink) }, 400 + 100*math.Pi},
		"faded":     {func(s Surface) { s.Rect(Rect{10, 10, 40, 20}, 0, Fade(ink, 0.5)) }, 400},
		"disc":      {func(s Surface) { Disc(s, Point{50.3, 50}, 20, ink) }, 400 * math.Pi},
		"ring":      {func(s Surface) { s.Stroke(Circle(Point{50, 50}, 30), 6, ink) }, 360 * math.Pi},
		"line":      {func(s Surface) { Line(s, Point{10, 10}, Point{70, 90}, 4, ink) }, 400 + 4*math.Pi},
		"clipped":   {func(s Surface) { s.Clip(Rect{0, 0, 50, 50}, func() { Disc(s, Point{50, 50}, 20, ink) }) }, 100 * math.Pi},
		"vast":      {func(s Surface) { s.Fill(Polygon(Point{-1e6, -1e6}, Point{1e6, 1e6}, Point{-1e6, 1e6}), ink) }, 5000},
		"not there": {func(s Surface) { Disc(s, Point{math.NaN(), 0}, 5, ink) }, 0},
	} {
		for _, scale := range []float64{1, 1.5, 2} {
			img := image.NewRGBA(image.Rect(0, 0, int(100*scale), int(100*scale)))
			c.draw(NewPixels(img, scale))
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
	for _, align := range []Align{Left, Center, Right} {
		s := newSheet(Paper, 400, 60, 2)
		s.Text(Point{200, 30}, "HE 808 ≈ ЖH", Style{Size: 20, Bold: true, Align: align, Color: Paper.Text})
		var ink image.Rectangle
		for i := 0; i < len(s.img.Pix); i += 4 {
			if x, y := i%s.img.Stride/4, i/s.img.Stride; s.img.Pix[i] < 128 {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		if box := s.pixelsOf(s.texts[0].box); !ink.In(box.Inset(-1)) || !box.Inset(4).In(ink) {
			t.Errorf("alignment %d: ink in %v, measured %v", align, ink, box)
		}
	}
}

func TestFontHasTheSigns(t *testing.T) {
	for _, face := range []*typeface{regular(), bold()} {
		for _, r := range "≈×≤≥÷−→←…·∞⁰¹²³⁴⁵⁶⁷⁸⁹⁻éλж" {
			if face.known(r) != r || len(face.outline(r, 12).segments) == 0 {
				t.Errorf("no %c", r)
			}
		}
		if face.advance('1') != face.advance('0') {
			t.Error("digits differ in width")
		}
	}
}

func TestWrappedTextFitsAndLosesNoWord(t *testing.T) {
	const text = "A knight makes k random moves on a board.\nIs it there still?"
	style := Style{Size: 13}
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

func TestSurfacesDrawAlikeAtOnce(t *testing.T) {
	f := frameAt(t, engine.Classic(8, 3, 0, 0), 3)
	sheets := make([]*sheet, 3)
	var group sync.WaitGroup
	for i := range sheets {
		group.Go(func() { sheets[i], _ = drawn(&Board{Theme: Dark, Grid: f}) })
	}
	group.Wait()
	for _, s := range sheets[1:] {
		if !slices.Equal(s.img.Pix, sheets[0].img.Pix) {
			t.Error("the same board came out differently")
		}
	}
}
