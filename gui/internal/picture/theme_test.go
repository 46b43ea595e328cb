package picture

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"knightwalk/engine"
)

func TestContrastFollowsWCAG(t *testing.T) {
	for grey, want := range map[uint32]float64{0x000000: 21, 0x767676: 4.54, 0xffffff: 1} {
		if got := contrast(rgb(grey), rgb(0xffffff)); math.Abs(got-want) > 0.01 {
			t.Errorf("%06x on white: %.2f, want %v", grey, got, want)
		}
	}
}

func TestTextIsReadable(t *testing.T) {
	for _, th := range Themes() {
		check := func(ink, ground Color) {
			if c := contrast(ink, ground); c < 4.5 {
				t.Errorf("%v: %v on %v has contrast %.2f", th, ink, ground, c)
			}
		}
		for _, ground := range []Color{th.Background, th.Panel, th.Control} {
			for _, ink := range append(th.Series[:], th.Text, th.Muted, th.Accent, th.Fallen, th.Arrived, th.Error) {
				check(ink, ground)
			}
		}
		check(th.OnAccent, th.Accent)
		for _, heat := range th.heat {
			check(inkOn(heat), heat)
		}
	}
}

func TestHeatChangesEvenlyInLightness(t *testing.T) {
	for _, th := range Themes() {
		low, high := lightness(th.Heat(0)), lightness(th.Heat(1))
		for i, c := range th.heat {
			if want := lerp(low, high, float64(i)/255); math.Abs(lightness(c)-want) > 0.7 {
				t.Errorf("%v: step %d has lightness %.1f, want %.1f", th, i, lightness(c), want)
			}
		}
		for _, ground := range th.squares {
			if step := (low - lightness(ground)) * math.Copysign(1, high-low); step < 5 {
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
		for _, c := range []Color{th.Background, th.Text, th.Accent, th.Fallen, th.squares[0], th.squares[1], th.Heat(0), th.Heat(1)} {
			if palette.Convert(c) != c {
				t.Errorf("%v lacks %v", th, c)
			}
		}
	}
}

func checkChoices[T interface {
	comparable
	fmt.Stringer
}](t *testing.T, all []T, parse func(string) (T, error), names string,
) {
	t.Helper()
	for i, name := range strings.Split(names, ", ") {
		if got, err := parse(strings.ToUpper(name)); err != nil || got != all[i] || got.String() != name {
			t.Errorf("%s reads as %v, %v", name, got, err)
		}
	}
	var bad *engine.InputError
	if _, err := parse("other"); !errors.As(err, &bad) || !strings.Contains(bad.Message, names) {
		t.Errorf("an unknown name gives %v, which should list %s", err, names)
	}
}

func TestChoicesReadBack(t *testing.T) {
	checkChoices(t, Scales(), ParseScale, "move, run, log")
	checkChoices(t, AllValues(), ParseValues, "decimal, percent, fraction, paths, none")
}
