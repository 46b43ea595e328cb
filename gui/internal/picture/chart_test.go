package picture

import (
	"math"
	"slices"
	"testing"

	"knightwalk/engine"
)

func halving(move int) engine.Chance { return engine.NewChance(1, -move) }

func TestCurveFindsTheMoveAtX(t *testing.T) {
	r := Rect{40, 0, 700, 84}
	for _, moves := range []int{0, 1, 10, 1_000_000} {
		c := Curve{Moves: moves}
		for _, move := range []int{0, moves / 3, moves} {
			if got := c.MoveAt(r, c.X(r, float64(move))); got != move {
				t.Errorf("move %d of %d is found as %d", move, moves, got)
			}
		}
		if c.MoveAt(r, -1e9) != 0 || c.MoveAt(r, 1e9) != moves {
			t.Errorf("%d moves: the ends do not hold", moves)
		}
	}
}

func TestLogCurveIsStraightFarBelowAFloat(t *testing.T) {
	asked, s := 0, newSheet(Dark, 700, 100, 2)
	c := Curve{Theme: Dark, Moves: 1_000_000, Known: 500_001, Log: true, At: func(move int) engine.Chance {
		if asked++; move > 500_000 {
			t.Errorf("asked for move %d, which is not computed", move)
		}
		return halving(move)
	}}
	c.Draw(s, s.Bounds())
	plot := c.plot(s.Bounds())
	if got := s.colorAt(Point{c.X(s.Bounds(), 250_000), plot.Y + 0.47*plot.H}); got != Dark.Accent {
		t.Errorf("half way down is %v", got)
	}
	if asked > 700 {
		t.Errorf("asked for %d moves", asked)
	}
}

func TestChartTextStaysApartAndInside(t *testing.T) {
	for _, moves := range []int{0, 1, 10, 37, 101, 5000, 1_000_000} {
		for _, width := range []float64{200, 700} {
			s := newSheet(Dark, width, 84, 1)
			Curve{Theme: Dark, Moves: moves, Known: moves + 1, At: halving}.Draw(s, s.Bounds())
			s.checkTexts(t)
			s = newSheet(Dark, width, 150, 1)
			History{Theme: Dark, Moves: moves, Chances: []engine.Chance{halving(0), {}, halving(2)}}.Draw(s, s.Bounds())
			s.checkTexts(t)
		}
	}
}

func TestHistoryBarsAreInProportion(t *testing.T) {
	s := newSheet(Dark, 240, 140, 1)
	h := History{Theme: Dark, Moves: 3, Chances: []engine.Chance{halving(1), {}, halving(2), {}}, Current: 2}
	h.Draw(s, s.Bounds())
	height, x := 0, h.x(s.Bounds(), 2)
	for y := range 140 {
		if s.colorAt(Point{x, float64(y)}) == Dark.Accent {
			height++
		}
	}
	if height != 50 || h.MoveAt(s.Bounds(), x) != 2 {
		t.Errorf("half the peak is %d of 100 high, at move %d", height, h.MoveAt(s.Bounds(), x))
	}
}

func TestPlotPlacesItsSeries(t *testing.T) {
	s := newSheet(Dark, 400, 300, 2)
	l := Plot{
		Theme: Dark, X: Axis{Title: "Moves", Whole: true}, Y: Axis{Title: "Work", Log: true},
		Series: []Series{{Label: "Paths", Points: []Point{{0, math.Inf(-1)}, {0, 0}, {1000, 900}}}},
	}.Draw(s, s.Bounds())
	s.checkTexts(t)
	middle := Point{500, 450}
	if got := s.colorAt(l.Place(middle)); got != Dark.Series[0] || l.Value(l.Place(middle)).Distance(middle) > 1e-9 {
		t.Errorf("the middle of the line is %v", got)
	}
	if got := s.textsIn(s.Bounds()); !slices.Contains(got, "10⁸⁰⁰") || !slices.Contains(got, "1,000") {
		t.Errorf("the axes read %q", got)
	}
}

func TestPlotCopesWithLittleData(t *testing.T) {
	for _, points := range [][]Point{nil, {{3, 0.25}}, {{0, 0}, {1, 0}}, {{math.NaN(), 1}}} {
		for shape := Solid; shape <= Dots; shape++ {
			s := newSheet(Dark, 300, 200, 1)
			Plot{Theme: Dark, Series: []Series{{Shape: shape, Points: points, Upper: points}}}.Draw(s, s.Bounds())
			s.checkTexts(t)
		}
	}
}

func TestTotalsBarIsSharedOut(t *testing.T) {
	s := newSheet(Dark, 400, 44, 1)
	Totals{Theme: Dark, Problem: threeByThree, Move: 1, Totals: frameAt(t, threeByThree, 1).Totals()}.Draw(s, s.Bounds())
	if on, off := s.colorAt(Point{97, 33}), s.colorAt(Point{106, 33}); on != Dark.Accent || off == Dark.Accent || off == Dark.Background {
		t.Errorf("either side of a quarter: %v, %v", on, off)
	}
	if got := s.textsIn(s.Bounds()); !slices.Equal(got, []string{"After move 1: 0.25 on the board"}) {
		t.Errorf("the caption is %q", got)
	}
}
