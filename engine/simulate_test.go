package engine_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"knightwalk/engine"
)

func exactFloat(f engine.Fraction) float64 {
	x, _ := f.Rat().Float64()
	return x
}

func TestSimulateEndsWhereExactValuesSay(t *testing.T) {
	const walks = 4000
	random := rand.New(rand.NewPCG(6, 6))
	for seed := range uint64(200) {
		p := exactRandomProblem(random, 7, 6)
		estimate, frame := exactMust(engine.Simulate(t.Context(), p, walks, seed)), exactMust(engine.SolveExact(t.Context(), p))
		check := func(what any, got int, f engine.Fraction) {
			chance := exactFloat(f)
			slack := 5 * math.Sqrt(walks*chance*(1-chance))
			if slack > 0 {
				slack += 2 // a rare event's count is far from normal
			}
			if math.Abs(float64(got)-walks*chance) > slack {
				t.Fatalf("%+v: %v has %d walks, want %.1f ± %.1f", p, what, got, walks*chance, slack)
			}
		}
		check("the answer", estimate.Hits(), frame.Totals().Answer)
		board := exactMust(engine.NewBoard(p))
		for _, s := range exactSquares(p, 0) {
			if board.Kind(s) == engine.Open {
				check(s, estimate.At(s), frame.At(s))
			}
		}
	}
}

// exactReplay checks a walk step by step against the rules, and returns its last step.
func exactReplay(t *testing.T, board *engine.Board, steps []engine.Step) engine.Step {
	t.Helper()
	p := board.Problem()
	last := engine.Step{To: p.Start, Outcome: engine.Stays}
	ended := func() bool { return last.Outcome == engine.Falls || last.Outcome == engine.Arrives }
	for _, step := range steps {
		if ended() || !slices.Contains(board.AppendSteps(nil, last.To), step) {
			t.Fatalf("%+v: %+v cannot follow %+v", p, step, last)
		}
		last = step
	}
	if len(steps) > p.Moves || len(steps) < p.Moves && !ended() {
		t.Fatalf("%+v: a walk of %d steps ends with %+v", p, len(steps), last)
	}
	return last
}

func TestSimulateCountsTheWalksItShows(t *testing.T) {
	const walks = 50
	random := rand.New(rand.NewPCG(7, 7))
	for seed := range uint64(200) {
		p := exactRandomProblem(random, 7, 10)
		board, estimate := exactMust(engine.NewBoard(p)), exactMust(engine.Simulate(t.Context(), p, walks, seed))
		ends, hits := map[engine.Square]int{}, 0
		for i := range walks {
			last := exactReplay(t, board, slices.Collect(estimate.Walk(i)))
			ends[last.To]++
			if last.Outcome == engine.Arrives || len(p.Targets) == 0 && last.Outcome != engine.Falls {
				hits++
			}
		}
		if estimate.Walks() != walks || estimate.Hits() != hits || estimate.Value() != float64(hits)/walks {
			t.Fatalf("%+v: %d of %d make %v, want %d of %d", p, estimate.Hits(), estimate.Walks(), estimate.Value(), hits, walks)
		}
		for _, s := range exactSquares(p, p.Piece.Reach()+1) {
			if estimate.At(s) != ends[s] {
				t.Fatalf("%+v: %d walks end on %v, want %d", p, estimate.At(s), s, ends[s])
			}
		}
	}
}

func TestSimulateWalkCanBeLeftEarly(t *testing.T) {
	p := engine.Classic(8, 100, 0, 0)
	p.Edge = engine.Wrap
	steps := 0
	for range exactMust(engine.Simulate(t.Context(), p, 1, 1)).Walk(5) {
		if steps++; steps == 3 {
			break
		}
	}
	if steps != 3 {
		t.Errorf("saw %d steps, want 3", steps)
	}
}

func TestSimulateDependsOnTheSeedAlone(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	p := engine.Classic(8, 10, 3, 3)
	ends := func(e engine.Estimate) []int {
		counts := []int{e.Walks(), e.Hits()}
		for _, s := range exactSquares(p, 2) {
			counts = append(counts, e.At(s))
		}
		return counts
	}
	want := ends(exactMust(engine.Simulate(t.Context(), p, 50_000, 42)))
	for _, cores := range []int{2, 7} {
		runtime.GOMAXPROCS(cores)
		first := exactMust(engine.Simulate(t.Context(), p, 1, 42))
		before, estimate := ends(first), first
		for _, walks := range []int{9, 0, 4096, 45_894} {
			estimate = exactMust(estimate.Advance(t.Context(), walks))
		}
		if got := ends(estimate); !slices.Equal(got, want) {
			t.Errorf("in parts on %d cores: %v, want %v", cores, got, want)
		}
		if !slices.Equal(ends(first), before) {
			t.Error("Advance changed an earlier estimate")
		}
	}
	if slices.Equal(ends(exactMust(engine.Simulate(t.Context(), p, 50_000, 43))), want) {
		t.Error("another seed gave the same walks")
	}
}

func TestSimulateIntervalCoversTheAnswer(t *testing.T) {
	const seeds = 1000
	legal := engine.Classic(5, 6, 0, 0)
	legal.Edge, legal.Targets = engine.Legal, exactAreas(2, 2)
	for _, p := range []engine.Problem{engine.Classic(3, 2, 0, 0), engine.Classic(8, 3, 3, 3), legal} {
		answer, covered := exactFloat(exactMust(engine.SolveExact(t.Context(), p)).Totals().Answer), 0
		for seed := range uint64(seeds) {
			if low, high := exactMust(engine.Simulate(t.Context(), p, 200, seed)).Interval(); low <= answer && answer <= high {
				covered++
			}
		}
		// 950 give or take three standard deviations: too wide is wrong as well.
		if covered < 929 || covered > 971 {
			t.Errorf("%+v: %d of %d intervals hold the answer, want about 950", p, covered, seeds)
		}
	}
}

func TestSimulateIntervalIsWilsons(t *testing.T) {
	const z = 1.959963984540054
	for _, p := range []engine.Problem{engine.Classic(1, 1, 0, 0), engine.Classic(8, 1, 3, 3), engine.Classic(8, 2, 1, 1)} {
		for _, walks := range []int{1, 10, 12_345} {
			estimate := exactMust(engine.Simulate(t.Context(), p, walks, 1))
			n, value := float64(walks), estimate.Value()
			centre := (value + z*z/(2*n)) / (1 + z*z/n)
			half := z * math.Sqrt(value*(1-value)/n+z*z/(4*n*n)) / (1 + z*z/n)
			low, high := estimate.Interval()
			if math.Abs(low-(centre-half)) > 1e-14 || math.Abs(high-(centre+half)) > 1e-14 ||
				(low == 0) != (value == 0) || (high == 1) != (value == 1) {
				t.Errorf("%d of %d: [%v, %v], want %v ± %v", estimate.Hits(), walks, low, high, centre, half)
			}
		}
	}
}

func TestSimulateLimits(t *testing.T) {
	short, long := engine.Classic(8, 10, 0, 0), engine.Classic(8, 1000, 0, 0)
	if err := errors.Join(short.CheckWalks(1), short.CheckWalks(1e9), long.CheckWalks(1e7)); err != nil {
		t.Error(err)
	}
	exactRefusal(t, short.CheckWalks(0), engine.FieldOther, "1 to 1,000,000,000", "not 0")
	exactRefusal(t, short.CheckWalks(1e9+1), engine.FieldOther, "1 to 1,000,000,000", "not 1,000,000,001")
	exactRefusal(t, engine.Classic(8, 1, 8, 0).CheckWalks(1), engine.FieldRow)
	_, err := engine.Simulate(t.Context(), long, 1e7+1, 1)
	exactRefusal(t, err, engine.FieldOther, "1e10", "1 to 10,000,000", "not 10,000,001")
	first := exactMust(engine.Simulate(t.Context(), long, 1, 1))
	for _, walks := range []int{-1, 1e7, math.MaxInt} {
		_, err = first.Advance(t.Context(), walks)
		exactRefusal(t, err, engine.FieldOther, "0 to 9,999,999,")
	}
}

func TestSimulateStopsWhenCancelled(t *testing.T) {
	p := engine.Classic(8, 10, 0, 0)
	p.Edge = engine.Wrap
	for _, asks := range []int{0, 10} {
		if _, err := engine.Simulate(exactCancelAfter(t, asks), p, engine.MaxWalks, 1); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v, want it cancelled", err)
		}
	}
}
