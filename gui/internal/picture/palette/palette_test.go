package palette

import (
	"math"
	"testing"

	"knightwalk/gui/internal/picture/surface"
)

func TestContrastFollowsWCAG(t *testing.T) {
	for grey, want := range map[uint32]float64{0x000000: 21, 0x767676: 4.54, 0xffffff: 1} {
		if got := surface.Contrast(surface.RGB(grey), surface.RGB(0xffffff)); math.Abs(got-want) > 0.01 {
			t.Errorf("%06x on white: %.2f, want %v", grey, got, want)
		}
	}
}

func TestTextIsReadable(t *testing.T) {
	for _, th := range Themes() {
		check := func(ink, ground surface.Color) {
			if c := surface.Contrast(ink, ground); c < 4.5 {
				t.Errorf("%v: %v on %v has contrast %.2f", th, ink, ground, c)
			}
		}
		for _, ground := range []surface.Color{th.Background, th.Panel, th.Control} {
			for _, ink := range append(th.Series[:], th.Text, th.Muted, th.Accent, th.Fallen, th.Arrived, th.Error) {
				check(ink, ground)
			}
		}
		check(th.OnAccent, th.Accent)
		for _, heat := range th.Ramp {
			check(surface.InkOn(heat), heat)
		}
	}
}

func TestHeatChangesEvenlyInLightness(t *testing.T) {
	for _, th := range Themes() {
		low, high := surface.Lightness(th.Heat(0)), surface.Lightness(th.Heat(1))
		for i, c := range th.Ramp {
			if want := surface.Lerp(low, high, float64(i)/255); math.Abs(surface.Lightness(c)-want) > 0.7 {
				t.Errorf("%v: step %d has lightness %.1f, want %.1f", th, i, surface.Lightness(c), want)
			}
		}
		for _, ground := range th.Squares {
			if step := (low - surface.Lightness(ground)) * math.Copysign(1, high-low); step < 5 {
				t.Errorf("%v: in grey, the least heat is only %.1f from an empty square", th, step)
			}
		}
	}
}

func TestPaletteHoldsTheThemesColors(t *testing.T) {
	for _, th := range Themes() {
		palette := th.Palette()
		if len(palette) > 255 {
			t.Errorf("%v: %d colours", th, len(palette))
		}
		for _, c := range []surface.Color{th.Background, th.Text, th.Accent, th.Fallen, th.Squares[0], th.Squares[1], th.Heat(0), th.Heat(1)} {
			if palette.Convert(c) != c {
				t.Errorf("%v lacks %v", th, c)
			}
		}
	}
}
