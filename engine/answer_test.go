package engine_test

import (
	"context"
	"errors"
	"math"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"knightwalk/engine"
	"knightwalk/engine/internal/stencil"
)

func openProblem(piece string, rows, columns, moves, row, column int) engine.Problem {
	return engine.Problem{Rows: rows, Columns: columns, Moves: moves, Start: exactSquare(row, column), Piece: exactPiece(piece)}
}

// drawOpenProblem draws a board that is often square, and a start that is often
// on an edge, a fold or the diagonal.
func drawOpenProblem(t *rapid.T, rows, columns, moves *rapid.Generator[int]) engine.Problem {
	p := openProblem(rapid.SampledFrom(framePieces).Draw(t, "piece"), rows.Draw(t, "rows"), columns.Draw(t, "columns"), moves.Draw(t, "moves"), 0, 0)
	switch rapid.IntRange(0, 2).Draw(t, "shape") {
	case 0:
		p.Columns = p.Rows
	case 1:
		p.Rows, p.Columns = p.Columns, p.Rows
	}
	along := func(side int) int {
		return rapid.OneOf(rapid.SampledFrom([]int{0, side / 2, side - 1}), rapid.IntRange(0, side-1)).Draw(t, "start")
	}
	p.Start = exactSquare(along(p.Rows), along(p.Columns))
	return p
}

func wantWithinItsBound(t *rapid.T, what string, got *big.Float, bound float64, want engine.Fraction) {
	if math.IsInf(bound, 1) {
		return
	}
	if want.Count.Sign() == 0 {
		t.Fatalf("%s is impossible, but is given as %v within %g", what, got, bound)
	}
	ratio := new(big.Float).SetPrec(128).SetRat(want.Rat())
	if off, _ := ratio.Quo(got, ratio).Sub(ratio, big.NewFloat(1)).Float64(); !(math.Abs(off) <= bound) {
		t.Fatalf("%s is %v, which is off by %g; its bound is %g", what, got, off, bound)
	}
}

// The bound must hold wherever the series is summed, useful or not.
func TestTheSeriesIsWithinItsOwnBoundOfExactArithmetic(t *testing.T) {
	drawn, useful := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		for range 3 {
			drawn++
			p := drawOpenProblem(t, rapid.IntRange(1, 22), rapid.IntRange(1, 22), rapid.OneOf(rapid.IntRange(1, 12), rapid.IntRange(80, 160)))
			got, want := exactMust(engine.SumSeries(t.Context(), p, drawTuning(t))), exactMust(engine.SolveExact(t.Context(), p)).Totals()
			wantWithinItsBound(t, "on board", got.OnBoard, got.OnBoardError, want.OnBoard)
			wantWithinItsBound(t, "fallen", got.Fallen, got.FallenError, want.Fallen)
			if got.OnBoardError < errorBound(p.Moves) {
				useful++
			}
		}
	})
	if useful < drawn/6 {
		t.Errorf("the bound was useful only %d times in %d", useful, drawn)
	}
}

// On these boards the series leaves out the squares far from the start.
func TestTheSeriesMatchesEveryMoveOnLargeBoards(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawOpenProblem(t, rapid.IntRange(20, 130), rapid.IntRange(20, 300), rapid.IntRange(1, 50))
		e, want := exactMust(engine.SumSeries(t.Context(), p, drawTuning(t))), lastFrame(p).Totals().Answer.Float64()
		if want == 0 {
			return
		}
		if got, _ := e.OnBoard.Float64(); !(math.Abs(got/want-1) < e.OnBoardError+errorBound(p.Moves)) {
			t.Fatalf("the answer is %v, want %v", got, want)
		}
		other := exactMust(engine.SumSeries(t.Context(), p, stencil.Tuning{Workers: 1}))
		if other.OnBoard.Cmp(e.OnBoard) != 0 || other.OnBoardError != e.OnBoardError {
			t.Fatalf("the tuning changes %v to %v", other, e)
		}
	})
}

// wantAnswer holds Answer and Solve to the last frame. It returns which totals
// came by a shortcut: "none", "answer" or "all".
func wantAnswer(t failer, p engine.Problem) string {
	t.Helper()
	ctx, want := context.Background(), lastFrame(p).Totals()
	got, totals := exactMust(engine.Answer(ctx, p)), exactMust(engine.Solve(ctx, p))
	wantNear(t, "the answer alone", got, want.Answer, errorBound(p.Moves))
	wantTotalsNear(t, totals, want, errorBound(p.Moves))
	if quick, ok, _ := engine.QuickAnswer(ctx, p); totals.Answer != got || ok && quick != got {
		t.Fatalf("Answer gives %v, Solve %v and QuickAnswer %v", got, totals.Answer, quick)
	}
	known, answer, all, _ := engine.Shortcut(ctx, p)
	switch {
	case all:
		wantTotalsNear(t, known, want, errorBound(p.Moves))
		return "all"
	case answer:
		return "answer"
	case got != want.Answer:
		t.Fatalf("the answer is %v, want the last frame's %v", got, want.Answer)
	}
	return "none"
}

func TestTheAnswerOnBothSidesOfEverySwitch(t *testing.T) {
	with := func(p engine.Problem, edge engine.Edge, holes, targets []engine.Area) engine.Problem {
		p.Edge, p.Holes, p.Targets = edge, holes, targets
		return p
	}
	middling, square := engine.Classic(100, 500, 40, 7), exactAreas(41, 9, 41, 9)
	for name, c := range map[string]struct {
		problem           engine.Problem
		method, shortcuts string
	}{
		"the largest of LeetCode's":    {engine.Classic(25, 100, 12, 12), "bare moves", "answer"},
		"small, and near 1":            {engine.Classic(25, 10, 12, 12), "bare moves", "none"},
		"just one band":                {engine.Classic(43, 300, 12, 12), "bare moves", "answer"},
		"just two bands":               {engine.Classic(44, 300, 12, 12), "moves", "none"},
		"just short of a rescaling":    {engine.Classic(40, 589, 0, 0), "bare moves", "answer"},
		"just long enough for one":     {engine.Classic(40, 590, 0, 0), "moves", "none"},
		"an edge just out of reach":    {engine.Classic(21, 5, 10, 10), "certainty", "all"},
		"an edge just in reach":        {engine.Classic(20, 5, 10, 10), "bare moves", "none"},
		"just small":                   {engine.Classic(64, 1023, 30, 9), "moves", "none"},
		"just large":                   {engine.Classic(64, 1024, 30, 9), "series", "all"},
		"too few moves":                {engine.Classic(150, 199, 20, 70), "moves", "none"},
		"just enough moves":            {engine.Classic(150, 200, 20, 70), "series", "all"},
		"a corner":                     {engine.Classic(151, 400, 150, 0), "series", "all"},
		"a corner, 12 leaps":           {openProblem("knight+wazir", 90, 140, 400, 0, 139), "series", "all"},
		"fallen below a hundredth":     {engine.Classic(150, 200, 75, 75), "series", "answer"},
		"just within reach of an edge": {openProblem("king", 240, 240, 200, 110, 120), "series", "answer"},
		"just too far from the edges":  {openProblem("king", 244, 244, 200, 121, 121), "distance", "answer"},
		"fallen near 1e-30":            {openProblem("king", 281, 281, 200, 140, 140), "distance", "answer"},
		"no edge in reach":             {openProblem("knight+wazir", 401, 401, 100, 200, 200), "certainty", "all"},
		"an answer near 1e-300":        {openProblem("wazir", 12, 12, 23_400, 3, 4), "moves", "none"},
		"the same, by the series":      {openProblem("wazir", 14, 14, 31_200, 3, 4), "series", "all"},
		"one row":                      {openProblem("wazir", 1, 2000, 2100, 0, 0), "series", "all"},
		"three columns":                {openProblem("king", 2000, 3, 1000, 700, 2), "series", "all"},
		"thin, within the bound":       {openProblem("knight", 20, 400, 600, 4, 200), "series", "all"},
		"thin, past the bound":         {openProblem("knight", 20, 400, 3000, 4, 200), "series", "none"},
		"too thin for the series":      {openProblem("knight", 3, 2000, 1000, 0, 0), "moves", "none"},
		"no leap lands":                {openProblem("ferz", 1, 2000, 2100, 0, 5), "series", "none"},
		"legal":                        {with(middling, engine.Legal, square, nil), "certainty", "all"},
		"stay":                         {with(middling, engine.Stay, nil, nil), "certainty", "all"},
		"wrap":                         {with(middling, engine.Wrap, nil, nil), "certainty", "all"},
		"wrap with a hole":             {with(middling, engine.Wrap, square, nil), "moves", "none"},
		"a hole":                       {with(middling, engine.Fall, square, nil), "moves", "none"},
		"a target":                     {with(middling, engine.Legal, nil, square), "moves", "none"},
		"a target that is never met":   {with(openProblem("ferz", 100, 100, 500, 0, 1), engine.Fall, nil, square), "moves", "none"},
	} {
		t.Run(name, func(t *testing.T) {
			if method, shortcuts := engine.MethodName(c.problem), wantAnswer(t, c.problem); method != c.method || shortcuts != c.shortcuts {
				t.Errorf("the method is %q and gives %q, want %q and %q: %v", method, shortcuts, c.method, c.shortcuts, lastFrame(c.problem).Totals())
			}
		})
	}
}

func TestASmallProblemKeepsTheLastFramesDigits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		problems := []engine.Problem{drawSmallProblem(t, 60)}
		for range 5 {
			problems = append(problems, drawOpenProblem(t, rapid.IntRange(1, 46), rapid.IntRange(1, 46), rapid.OneOf(rapid.IntRange(0, 40), rapid.IntRange(0, 900))))
		}
		for _, p := range problems {
			want := lastFrame(p).Totals()
			if got := exactMust(engine.Answer(t.Context(), p)); got != want.Answer {
				t.Fatalf("%v gives %v, want %v", p, got, want.Answer)
			}
			if p.IsCertain() && !want.Fallen.IsZero() {
				t.Fatalf("%v is called certain, but %v has fallen", p, want.Fallen)
			}
		}
	})
}

func TestTheAnswerNearTheSwitchInSize(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawOpenProblem(t, rapid.IntRange(40, 160), rapid.IntRange(40, 160), rapid.Just(0))
		if p.Moves = 1<<22/(p.Rows*p.Columns) + rapid.IntRange(-1, 3).Draw(t, "past"); len(p.Piece.Leaps()) <= 13 {
			wantAnswer(t, p)
		}
	})
}

func TestTheBoundOnFallingIsTrue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawOpenProblem(t, rapid.IntRange(1, 120), rapid.IntRange(1, 120), rapid.IntRange(1, 60))
		p.Start = exactSquare(p.Rows/2, p.Columns/2)
		if bound, fallen := engine.FallenAtMost(p), lastFrame(p).Totals().Fallen.Float64(); bound < fallen {
			t.Fatalf("fallen is %g, above its bound of %g", fallen, bound)
		}
	})
}

// On n×n a wazir's chances are sums of sines, and after so many moves only the
// first and the last count. With n odd and the start in the middle, those two
// give (2/(n+1))² cosᵏθ (cot²(θ/2) + tan²(θ/2)), where θ = π/(n+1).
func TestAMillionMovesByTheSeries(t *testing.T) {
	const n, theta = 83, math.Pi / 84
	logCos := math.Log1p(-2 * math.Pow(math.Sin(theta/2), 2))
	tan2 := math.Pow(math.Tan(theta/2), 2)
	want := 4.0 / (84 * 84) * (1/tan2 + tan2) * math.Exp(engine.MaxMoves*logCos) // 2e-304
	got := exactMust(engine.Answer(t.Context(), openProblem("wazir", n, n, engine.MaxMoves, n/2, n/2)))
	wantNear(t, "the answer", got, engine.NewChance(want, 0), 1e-12)
}

func TestAnswerRefusesAndStops(t *testing.T) {
	var refusal *engine.InputError
	if _, err := engine.Answer(t.Context(), engine.Classic(1000, 1000, 1000, 0)); !errors.As(err, &refusal) {
		t.Errorf("a start off the board gives %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, p := range []engine.Problem{engine.Classic(8, 5, 0, 0), engine.Classic(1000, 10_000, 499, 333), engine.Classic(2000, 1000, 700, 900)} {
		if _, err := engine.Answer(ctx, p); !errors.Is(err, context.Canceled) {
			t.Errorf("%v gives %v once cancelled", p, err)
		}
	}
}
