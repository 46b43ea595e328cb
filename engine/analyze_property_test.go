package engine

import (
	"fmt"
	"iter"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
)

// longRunProblems calls check on seeded random problems, rich in the awkward
// kinds: thin boards, many holes, and starts on a target.
func longRunProblems(t *testing.T, count, side int, check func(*testing.T, Problem, *LongRun)) {
	t.Helper()
	random := rand.New(rand.NewPCG(688, uint64(count)))
	pieces := append(PieceNames(), "knight", "wazir", "wazir+rest", "knight+ferz", "0,2+1,1", "king+knight+camel+zebra+0,2")
	for i := range count {
		p := Problem{
			Rows: 1 + random.IntN(side), Columns: 1 + random.IntN(side),
			Piece: longRunPiece(t, pieces[random.IntN(len(pieces))]), Edge: Edge(random.IntN(4)),
		}
		p.Start = Square{random.IntN(p.Rows), random.IntN(p.Columns)}
		holes, targets := 0.15*float64(random.IntN(3)), 0.05*float64(random.IntN(3))
		for s := range longRunSquares(p) {
			switch area, luck := (Area{s, s}), random.Float64(); {
			case luck < targets || s == p.Start && luck > 0.7:
				p.Targets = append(p.Targets, area)
			case luck < targets+holes && s != p.Start:
				p.Holes = append(p.Holes, area)
			}
		}
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			check(t, p, longRunOf(t, p))
			if t.Failed() {
				t.Logf("problem: %+v", p)
			}
		})
	}
}

// longRunSquares yields each square with its index in a grid.
func longRunSquares(p Problem) iter.Seq2[Square, int] {
	return func(yield func(Square, int) bool) {
		for i := range p.Rows * p.Columns {
			if !yield(Square{i / p.Columns, i % p.Columns}, i) {
				return
			}
		}
	}
}

func longRunOf(t testing.TB, p Problem) *LongRun {
	t.Helper()
	return longRunMust(Analyze(t.Context(), p))(t)
}

func longRunMust[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func longRunNear(t *testing.T, what string, got, want, relative float64) {
	t.Helper()
	if got != want && (math.IsInf(want, 0) || !(math.Abs(got-want) <= relative*want)) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// longRunChance checks a chance to the promised accuracy, or that its bound is true.
func longRunChance(t *testing.T, what string, got Chance, want float64) {
	t.Helper()
	if !got.IsBound() {
		longRunNear(t, what, got.Float64(), want, 1e-9)
	} else if got.Float64() < want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// longRunFloat reads a missing fraction as infinite.
func longRunFloat(r *big.Rat) float64 {
	if r == nil {
		return math.Inf(1)
	}
	x, _ := r.Float64()
	return x
}

func longRunAgreesWithExact(t *testing.T, p Problem, run *LongRun) {
	t.Helper()
	exact := longRunMust(AnalyzeExact(t.Context(), p))(t)
	longRunChance(t, "falls", run.Falls, longRunFloat(exact.Falls))
	longRunChance(t, "arrives", run.Arrives, longRunFloat(exact.Arrives))
	longRunChance(t, "never ends", run.NeverEnds, longRunFloat(exact.NeverEnds))
	longRunNear(t, "expected moves", run.ExpectedMoves, longRunFloat(exact.ExpectedMoves), 1e-15)
	sum := new(big.Rat).Add(exact.Falls, exact.Arrives)
	if sum.Add(sum, exact.NeverEnds).Cmp(big.NewRat(1, 1)) != 0 {
		t.Errorf("the exact chances add up to %v", sum)
	}
}

func TestLongRunAgreesWithExact(t *testing.T) {
	longRunProblems(t, 400, 8, longRunAgreesWithExact)
}

func TestLongRunFromEachAgreesWithEachStart(t *testing.T) {
	longRunProblems(t, 120, 6, func(t *testing.T, p Problem, run *LongRun) {
		grid := longRunMust(run.ExpectedFromEach(t.Context()))(t)
		for s, i := range longRunSquares(p) {
			want := 0.0
			if p.Start = s; !slices.Contains(p.Holes, Area{s, s}) {
				want = longRunFloat(longRunMust(AnalyzeExact(t.Context(), p))(t).ExpectedMoves)
			}
			longRunNear(t, s.String(), grid[i], want, 1e-15)
		}
	})
}

// longRunFinite makes moves by the plain recurrence, straight from the rules.
// Element m of each result belongs to move m.
func longRunFinite(t testing.TB, p Problem, moves int) (falls, arrives, onBoard []float64) {
	t.Helper()
	board := longRunMust(NewBoard(p))(t)
	steps := make([][]Step, p.Rows*p.Columns)
	for s, i := range longRunSquares(p) {
		steps[i] = board.AppendSteps(nil, s)
	}
	now, next := make([]float64, len(steps)), make([]float64, len(steps))
	now[p.Start.Row*p.Columns+p.Start.Column] = 1
	falls, arrives, onBoard = make([]float64, moves+1), make([]float64, moves+1), make([]float64, moves+1)
	onBoard[0] = 1
	for m := 1; m <= moves && onBoard[m-1] > 1e-30; m++ {
		clear(next)
		for i, chance := range now {
			share := chance / float64(len(steps[i]))
			for _, step := range steps[i] {
				switch step.Outcome {
				case Falls:
					falls[m] += share
				case Arrives:
					arrives[m] += share
				case Lands, Stays:
					onBoard[m] += share
					next[step.To.Row*p.Columns+step.To.Column] += share
				}
			}
		}
		now, next = next, now
	}
	return falls, arrives, onBoard
}

func TestLongRunAgreesWithALongFiniteRun(t *testing.T) {
	longRunProblems(t, 250, 6, func(t *testing.T, p Problem, run *LongRun) {
		moves := 100
		if run.NeverEnds.IsZero() {
			moves += int(70 / run.Loss.Float64())
		}
		falls, arrives, onBoard := longRunFinite(t, p, moves)
		var fallen, arrived, expected float64
		for m := range moves {
			fallen, arrived, expected = fallen+falls[m+1], arrived+arrives[m+1], expected+onBoard[m]
		}
		if onBoard[moves] > 0.999999 {
			expected = math.Inf(1)
		}
		longRunChance(t, "falls", run.Falls, fallen)
		longRunChance(t, "arrives", run.Arrives, arrived)
		longRunChance(t, "never ends", run.NeverEnds, math.Round(onBoard[moves]))
		longRunNear(t, "expected moves", run.ExpectedMoves, expected, 1e-9)
	})
}

// longRunEndingAgrees checks every sample and the median against the recurrence.
func longRunEndingAgrees(t *testing.T, p Problem, run *LongRun) {
	t.Helper()
	ending := longRunMust(run.Ending(t.Context()))(t)
	if !run.NeverEnds.IsZero() {
		if ending.Median != 0 || ending.Samples != nil {
			t.Errorf("a walk that never ends has the ending %v", ending)
		}
		return
	}
	last := ending.Samples[len(ending.Samples)-1].Move
	falls, arrives, onBoard := longRunFinite(t, p, int(last))
	for _, s := range ending.Samples {
		longRunChance(t, fmt.Sprint("ends on move ", s.Move), s.Ends, falls[s.Move]+arrives[s.Move])
		longRunChance(t, fmt.Sprint("on board after move ", s.Move), s.OnBoard, onBoard[s.Move])
		if s.OnBoard.IsBound() || s.Ends.IsBound() && s.Ends.Float64()*float64(s.Move) > 1e-3 {
			t.Errorf("sample %v is too vague to draw", s)
		}
	}
	if want := slices.IndexFunc(onBoard, func(x float64) bool { return x <= 0.5+1e-14 }); ending.Median != int64(want) {
		t.Errorf("median: got %d, want %d", ending.Median, want)
	}
	if len(ending.Samples) > 2000 || onBoard[last] > 1.000001e-3 {
		t.Errorf("%d samples leave %v on the board", len(ending.Samples), onBoard[last])
	}
}

func TestLongRunEndingAgreesWithTheRecurrence(t *testing.T) {
	longRunProblems(t, 200, 9, longRunEndingAgrees)
}

// TestLongRunShapeAgreesWithLateFrames compares with frames that may still be
// settling, so it allows a few times what they moved in the last half of the run.
func TestLongRunShapeAgreesWithLateFrames(t *testing.T) {
	longRunProblems(t, 200, 6, func(t *testing.T, p Problem, run *LongRun) {
		const half = 1000
		p.Moves = 2*half + 2
		shape := longRunMust(run.Shape(t.Context()))(t)
		advance := func(f Frame, moves int) Frame { return longRunMust(f.Advance(t.Context(), moves))(t) }
		early := advance(longRunMust(Start(p))(t), half)
		late := advance(early, half)
		if gone := late.Totals().OnBoard.IsZero(); gone || len(shape.Phases) == 0 {
			if !gone || len(shape.Phases) > 0 || !run.Decay.IsZero() {
				t.Errorf("on board %v, but %d phases and decay %v", late.Totals().OnBoard, len(shape.Phases), run.Decay)
			}
			return
		}
		decay := func(f Frame) float64 {
			return math.Sqrt(longRunRatio(advance(f, 2).Totals().OnBoard, f.Totals().OnBoard))
		}
		longRunNear(t, "decay", run.Decay.Float64(), decay(late), 1e-9+4*math.Abs(decay(early)/decay(late)-1))
		for parity := range 2 {
			longRunSettlesInto(t, shape.Phases[parity%len(shape.Phases)], advance(early, parity), advance(late, parity))
		}
		if len(shape.Phases) == 2 && slices.Equal(shape.Phases[0], shape.Phases[1]) {
			t.Error("the two phases are the same")
		}
		if (shape.Stationary == nil) != run.NeverEnds.IsZero() {
			t.Errorf("never ends %v, but stationary %v", run.NeverEnds, shape.Stationary)
		}
	})
}

func longRunSettlesInto(t *testing.T, grid []Chance, early, late Frame) {
	t.Helper()
	share := func(f Frame, s Square) float64 { return longRunRatio(f.At(s), f.Totals().OnBoard) }
	for s, i := range longRunSquares(late.Board().Problem()) {
		want := share(late, s)
		if !(math.Abs(grid[i].Float64()-want) <= 1e-9*want+1e-200+4*math.Abs(share(early, s)-want)) {
			t.Errorf("%v after move %d: got %v, want %v", s, late.Move(), grid[i], want)
		}
	}
}

func longRunRatio(a, b Chance) float64 {
	x, i := a.Frexp()
	y, j := b.Frexp()
	return math.Ldexp(x/y, i-j)
}
