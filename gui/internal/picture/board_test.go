package picture

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"knightwalk/engine"
	"knightwalk/gui/internal/batch"
)

// After two moves from the corner of 3×3, the corner holds 2/64, and (0,2) and
// (2,0) hold 1/64 each.
var threeByThree = engine.Classic(3, 2, 0, 0)

func TestSquaresTakeTheirScalesColor(t *testing.T) {
	f := frameAt(t, threeByThree, 2)
	for scale, want := range map[Scale][2]float64{PerMove: {1, 0.5}, WholeRun: {0.25, 0.125}, Log: {1, 1 - math.Log10(2)}} {
		for _, th := range Themes() {
			s, l := drawn(&Board{Theme: th, Grid: f, Scale: scale, RunPeak: engine.NewChance(0.125, 0)})
			for at, color := range map[engine.Square]Color{
				square(0, 0): th.Heat(want[0]), square(0, 2): th.Heat(want[1]), square(1, 1): th.chequer(1, 1), square(1, 2): th.chequer(1, 2),
			} {
				if got := s.colorAt(corner(l, at)); got != color {
					t.Errorf("%v, %v: %v is %v, want %v", scale, th, at, got, color)
				}
			}
		}
	}
}

func TestMarginShowsWhereTheMoveFell(t *testing.T) {
	s, l := drawn(&Board{Theme: Dark, Grid: frameAt(t, threeByThree, 1)})
	fell := []engine.Square{square(-1, 2), square(-2, 1), square(-2, -1), square(-1, -2), square(1, -2), square(2, -1)}
	for row := -2; row < 5; row++ {
		for column := -2; column < 5; column++ {
			at := square(row, column)
			if got := s.colorAt(l.Square(at).Center()); (got == Dark.Fallen) != slices.Contains(fell, at) {
				t.Errorf("%v is %v", at, got)
			}
		}
	}
	wrapped := threeByThree
	wrapped.Edge = engine.Wrap
	if _, l = drawn(&Board{Theme: Dark, Grid: frameAt(t, wrapped, 1)}); l.View != l.squares() {
		t.Error("a board with no edge has a margin")
	}
}

func TestSquaresShowTheirValues(t *testing.T) {
	f := frameAt(t, threeByThree, 2)
	for values, want := range map[Values]string{Decimals: "0.03125", Percents: "3.125%", Fractions: "1/32", Paths: "2", NoValues: ""} {
		s, l := drawn(&Board{Theme: Light, Grid: f, Values: values})
		if got := strings.Join(s.textsIn(l.Square(square(0, 0))), " "); got != want {
			t.Errorf("%v: the start reads %q, want %q", values, got, want)
		}
		if got := s.textsIn(l.Square(square(1, 1))); got != nil {
			t.Errorf("%v: an impossible square reads %q", values, got)
		}
	}
}

func TestFractionsComeFromTheExactFrame(t *testing.T) {
	p := engine.Classic(4, 2, 0, 0)
	p.Edge = engine.Legal // two first moves, each with four answers, one of which leads back
	f := frameAt(t, p, 2)
	exact, err := f.Exact(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	b := &Board{Theme: Light, Grid: f, Values: Fractions}
	for _, want := range []string{"0.2500", "1/4"} {
		s, l := drawn(b)
		if got := s.textsIn(l.Square(square(0, 0))); !slices.Equal(got, []string{want}) {
			t.Errorf("the start reads %q, want %s", got, want)
		}
		b.Exact = &exact
	}
}

func TestNothingIsRoundedToZeroOrOne(t *testing.T) {
	s, l := drawn(&Board{Theme: Dark, Grid: frameAt(t, engine.Classic(8, 5000, 0, 0), 5000)})
	for _, r := range []Rect{l.Legend, l.Square(square(3, 3))} {
		if got := strings.Join(s.textsIn(r), " "); !strings.Contains(got, "e-623") {
			t.Errorf("at move 5,000: %q", got)
		}
	}
	// From the centre of 101×101, 2.4e-14 falls in 26 moves.
	p := engine.Classic(101, 26, 50, 50)
	for values, want := range map[Values]string{Decimals: ">0.9999", Percents: ">99.99%"} {
		s, l = drawn(&Board{Theme: Dark, Grid: advanced(t, engine.EachStart, p, 26), Direction: batch.Backward, Values: values, Camera: Camera{100, Point{50.5, 50.5}}})
		if got := s.textsIn(l.Square(p.Start)); !slices.Contains(got, want) {
			t.Errorf("a near certainty reads %q, want %s", got, want)
		}
	}
}

func TestFadingAndBlending(t *testing.T) {
	now, next := frameAt(t, threeByThree, 1), frameAt(t, threeByThree, 2)
	leaving, coming := square(1, 2), square(0, 0)
	for _, c := range []struct {
		mix             float64
		blend           bool
		leaving, coming float64 // how opaque their heat is
	}{{0, false, 1, 0}, {0.2, false, 0.8, 0.2}, {1, false, 0, 1}, {0.2, true, 1, 1}} {
		s, l := drawn(&Board{Theme: Dark, Grid: now, Next: next, Mix: c.mix, Blend: c.blend})
		for at, opacity := range map[engine.Square]float64{leaving: c.leaving, coming: c.coming} {
			if got, want := s.colorAt(corner(l, at)), Mix(Dark.chequer(at.Row, at.Column), Dark.Heat(1), opacity); got != want {
				t.Errorf("%+v: %v is %v, want %v", c, at, got, want)
			}
		}
		if slices.Contains(s.textsIn(l.Legend), "moves blended") != c.blend {
			t.Errorf("%+v: the legend reads %q", c, s.textsIn(l.Legend))
		}
	}
}

func TestChanceTravelsAlongTheLeap(t *testing.T) {
	s, l := drawn(&Board{Theme: Dark, Grid: frameAt(t, threeByThree, 0), Next: frameAt(t, threeByThree, 1), Mix: 0.5, Travel: true})
	if halfway := l.Square(square(0, 0)).Center().part(l.Square(square(1, 2)).Center(), 0.5); s.colorAt(halfway) != Dark.Accent {
		t.Errorf("half way along a leap is %v", s.colorAt(halfway))
	}
}

func TestFineChequerMakesNoMoire(t *testing.T) {
	for _, size := range [][2]int{{211, 211}, {333, 500}, {1000, 1000}, {1, 2000}, {2000, 3}} {
		grid := numbers(t, size[0], size[1], func(row, column int) float64 { return float64((row + column + 1) % 2) })
		s, l := drawn(&Board{Theme: Dark, Grid: grid, HidePiece: true})
		box := s.pixelsOf(l.squares())
		if min(box.Dx(), box.Dy()) < 20 {
			t.Errorf("%v is drawn in only %v", size, box)
		}
		for i := range box.Dx() * box.Dy() {
			if got := s.img.RGBAAt(box.Min.X+i%box.Dx(), box.Min.Y+i/box.Dx()); Color(got) != Dark.Heat(1) {
				t.Fatalf("%v: pixel %d is %v", size, i, got)
			}
		}
	}
}

func TestOneSquareOfAMillionShows(t *testing.T) {
	p := engine.Classic(1000, 0, 777, 333)
	s, l := drawn(&Board{Theme: Dark, Grid: frameAt(t, p, 0), HidePiece: true})
	at, found := l.Square(p.Start).Center(), false
	for i := range 9 {
		found = found || s.colorAt(at.plus(Point{float64(i%3 - 1), float64(i/3 - 1)})) == Dark.Heat(1)
	}
	if !found {
		t.Error("the start has no heat")
	}
}

func TestWorksheetGivesNothingAway(t *testing.T) {
	hovered := square(0, 2)
	one, _ := drawn(&Board{Theme: Paper, Grid: frameAt(t, threeByThree, 1), Blank: true, Hovered: &hovered})
	two, _ := drawn(&Board{Theme: Paper, Grid: frameAt(t, threeByThree, 2), Blank: true, Hovered: &hovered})
	if !slices.Equal(one.img.Pix, two.img.Pix) {
		t.Error("blank boards of different moves differ")
	}
}

func TestHoverReadsOutASquare(t *testing.T) {
	p := threeByThree
	p.Holes, p.Targets = []engine.Area{only(1, 2)}, []engine.Area{only(2, 1)}
	for at, want := range map[engine.Square][]string{
		square(1, 2):  {"(1,2) · c2 · hole", "0.125 fell here on this move"},
		square(2, 1):  {"(2,1) · b1 · target", "0.125 arrived on this move"},
		square(-1, 0): {"(-1,0) · off the board", "Nothing fell here on this move"},
		square(1, 1):  {"(1,1) · b2", "0"},
	} {
		s, _ := drawn(&Board{Theme: Dark, Grid: frameAt(t, p, 1), Hovered: &at})
		if got := s.textsIn(s.Bounds()); !slices.Equal(got[len(got)-2:], want) {
			t.Errorf("%v reads %q, want %q", at, got[len(got)-2:], want)
		}
	}
}

func TestBestAndWorstStartsAreMarked(t *testing.T) {
	f := advanced(t, engine.EachStart, engine.Classic(5, 1, 0, 0), 1)
	corners := []Mark{{Square: square(0, 4)}, {Square: square(4, 0)}, {Square: square(4, 4)}, {Square: square(0, 0), Label: "worst (4 tie)"}}
	if got := rankingOf(f); !slices.Equal(got, append(corners, Mark{Square: square(2, 2), Label: "best"})) {
		t.Errorf("marks %v", got)
	}
	// One move cannot fall from the middle 7×7 of 11×11.
	if got := rankingOf(advanced(t, engine.EachStart, engine.Classic(11, 1, 0, 0), 1)); got[len(got)-1] != (Mark{Square: square(5, 5), Label: "best (49 tie)"}) {
		t.Errorf("on a plateau: marks %v", got)
	}
	s, l := drawn(&Board{Theme: Dark, Grid: f, Direction: batch.Backward})
	if got := s.textsIn(l.Square(square(2, 2)).Inset(0, -4)); !slices.Equal(got, []string{"1", "best"}) {
		t.Errorf("the centre reads %q", got)
	}
}

func TestPlainNumbersOfAnyKind(t *testing.T) {
	values, want := []float64{168, math.Inf(1), -0.5, math.NaN()}, []string{"168", "∞", "-0.5", "NaN"}
	grid := numbers(t, 2, 2, func(row, column int) float64 { return values[2*row+column] })
	s, l := drawn(&Board{Theme: Dark, Grid: grid})
	if got := s.textsIn(l.View); !slices.Equal(got, want) {
		t.Errorf("the squares read %q, want %q", got, want)
	}
	if got := s.colorAt(corner(l, square(0, 0))); got != Dark.Heat(1) {
		t.Errorf("the largest finite value is %v", got)
	}
}

func TestAKeptBoardDrawsAsAFreshOne(t *testing.T) {
	p := engine.Classic(40, 9, 3, 3)
	p.Holes = []engine.Area{only(5, 5)}
	kept := &Board{Theme: Dark}
	for i := range 24 {
		fresh := &Board{Theme: Dark, Grid: frameAt(t, p, i/2%5), Scale: Scale(i / 3 % 3), Values: Values(i % 5), Camera: Camera{Zoom: float64(i / 2 % 3 * 4)}}
		if i%7 == 0 {
			fresh.Grid, fresh.Direction = advanced(t, engine.EachStart, p, i/2%5), batch.Backward
		}
		kept.Grid, kept.Direction, kept.Scale, kept.Values, kept.Camera = fresh.Grid, fresh.Direction, fresh.Scale, fresh.Values, fresh.Camera
		a, _ := drawn(kept)
		b, _ := drawn(fresh)
		if !slices.Equal(a.img.Pix, b.img.Pix) {
			t.Errorf("drawing %d depends on those before it", i)
		}
	}
}

func TestBoardTextStaysApartAndInside(t *testing.T) {
	for _, size := range [][2]int{{1, 1}, {3, 3}, {8, 8}, {13, 13}, {25, 25}, {8, 50}, {1, 2000}, {300, 300}} {
		f := frameAt(t, rectangular(size[0], size[1], 6), 6)
		for i, room := range []Rect{{W: 300, H: 220}, {W: 520, H: 380}, {W: 1000, H: 650}, {W: 1400, H: 900}} {
			for _, values := range []Values{Decimals, Fractions} {
				t.Run(fmt.Sprint(size, room.W, values), func(t *testing.T) {
					s := newSheet(Light, room.W, room.H, 1)
					l := (&Board{Theme: Light, Grid: f, Values: values, TypeScale: float64(1 + i/3)}).Draw(s, room)
					s.checkTexts(t)
					for _, w := range s.texts {
						if at, ok := l.SquareAt(w.box.Center()); ok && w.box.keptIn(l.Square(at)) != w.box {
							t.Errorf("%q leaves %v", w.text, at)
						}
					}
				})
			}
		}
	}
}

func TestABoardSurvivesHavingNoRoom(t *testing.T) {
	for _, n := range []int{1, 8, 300} {
		for _, side := range []float64{0, 1, 30, 140} {
			s := newSheet(Dark, 200, 200, 1)
			(&Board{Theme: Dark, Grid: frameAt(t, engine.Classic(n, 1, 0, 0), 1)}).Draw(s, Rect{W: side, H: side})
			if got := s.colorAt(Point{side + 1, side / 2}); got != Dark.Background {
				t.Errorf("%d×%[1]d draws outside %v units", n, side)
			}
		}
	}
}

func TestDroppedSquaresAreNotCalledImpossible(t *testing.T) {
	// After 400 moves the farthest squares hold under 4⁻⁴⁰⁰, which is 1.5e-241.
	for move, want := range map[int]string{10: "Impossible", 400: "0, or nearly"} {
		s, l := drawn(&Board{Theme: Dark, Grid: frameAt(t, rectangular(40, 2000, move), move)})
		if got := s.textsIn(l.Legend); !slices.Contains(got, want) {
			t.Errorf("at move %d the legend reads %q, without %q", move, got, want)
		}
	}
}
