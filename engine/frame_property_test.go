package engine_test

import (
	"context"
	"math"
	"runtime"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"knightwalk/engine"
	"knightwalk/engine/internal/stencil"
)

// wantExact holds everything that a frame shows to exact arithmetic.
func wantExact(t failer, f engine.Frame) {
	t.Helper()
	p, exact := f.Board().Problem(), exactMust(f.Exact(context.Background()))
	bound, totals := errorBound(f.Move()), exact.Totals()
	wantTotalsNear(t, f.Totals(), engine.Totals{
		OnBoard: rounded(totals.OnBoard), Fallen: rounded(totals.Fallen),
		Arrived: rounded(totals.Arrived), Answer: rounded(totals.Answer),
	}, bound)
	var peak engine.Chance
	least := f.Peak().Log10() - 270
	var row []float64
	for r := range p.Rows {
		row = f.Row(r, row)
		for c := range p.Columns {
			s, want := exactSquare(r, c), engine.Chance{}
			if fraction := exact.At(s); fraction.Count.Sign() > 0 {
				want = rounded(fraction)
			}
			wantNear(t, s, f.At(s), want, bound)
			if row[c] != 0 || want.Log10() > least {
				wantNear(t, "a row's value", engine.NewChance(row[c], f.Exponent()), want, bound)
			}
			if want.Compare(peak) > 0 {
				peak = want
			}
		}
	}
	wantNear(t, "the peak", f.Peak(), peak, bound)
}

func TestFramesAgreeWithExactArithmetic(t *testing.T) {
	for name, draw := range map[string]func(*rapid.T) engine.Problem{
		"few moves": func(t *rapid.T) engine.Problem {
			return drawProblem(t, rapid.IntRange(1, 20), rapid.IntRange(1, 35), rapid.IntRange(0, 20))
		},
		"rescaled": func(t *rapid.T) engine.Problem {
			return drawProblem(t, rapid.IntRange(1, 3), rapid.IntRange(3, 4), rapid.IntRange(650, 720))
		},
		"many bands": func(t *rapid.T) engine.Problem { return drawLargeProblem(t, 12) },
	} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			wantExact(t, tunedFrame(draw(t), rapid.Bool().Draw(t, "backward"), drawTuning(t)))
		}))
	}
}

// Random boards seldom have a square with no legal leap beside one that has.
func TestEverySmallBoardAndStartAgreesWithExactArithmetic(t *testing.T) {
	for edge := engine.Fall; edge <= engine.Wrap; edge++ {
		for size := range 5 * 5 {
			p := engine.Problem{Rows: 1 + size/5, Columns: 1 + size%5, Moves: 3, Edge: edge}
			for _, p.Start = range exactSquares(p, 0) {
				wantExact(t, lastFrame(p))
			}
		}
	}
}

func TestFramesAgreeWithThePlainRecurrence(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t, rapid.IntRange(1, 20), rapid.IntRange(1, 20), rapid.IntRange(0, 25))
		f := tunedFrame(p, false, drawTuning(t))
		for r, row := range exactMust(engine.Plain(t.Context(), p)) {
			for c, want := range row {
				wantNear(t, exactSquare(r, c), f.At(exactSquare(r, c)), engine.NewChance(want, 0), 2*errorBound(p.Moves))
			}
		}
	})
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawSmallProblem(t, 4)
		if len(p.Piece.Leaps()) > 9 {
			p.Moves = min(p.Moves, 2)
		}
		want, _ := exactBruteForce(exactMust(engine.NewBoard(p)), p.Start, p.Moves).Float64()
		wantNear(t, "the answer", exactMust(engine.Solve(t.Context(), p)).Answer, engine.NewChance(want, 0), errorBound(p.Moves))
	})
}

func TestSquaresFallenAndArrivedAddUpToOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawSmallProblem(t, 60)
		for f := range exactMust(engine.Run(t.Context(), p, 7)) {
			totals, squares := f.Totals(), 0.0
			for _, s := range exactSquares(p, 2) {
				squares += f.At(s).Float64()
			}
			for _, onBoard := range []float64{squares, totals.OnBoard.Float64()} {
				if sum := onBoard + totals.Fallen.Float64() + totals.Arrived.Float64(); math.Abs(sum-1) > errorBound(f.Move()) {
					t.Fatalf("move %d adds up to %v", f.Move(), sum)
				}
			}
		}
	})
}

func TestEndedIsWhatTheStepsOfTheLastMoveEnd(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t, rapid.IntRange(1, 12), rapid.IntRange(1, 12), rapid.IntRange(1, 12))
		f, want := lastFrame(p), map[engine.Square]float64{}
		p.Moves--
		before := exactMust(engine.Plain(t.Context(), p))
		for _, s := range exactSquares(p, 0) {
			steps := f.Board().AppendSteps(nil, s)
			for _, step := range steps {
				if chance := before[s.Row][s.Column]; chance > 0 && (step.Outcome == engine.Falls || step.Outcome == engine.Arrives) {
					want[step.To] += chance / float64(len(steps))
				}
			}
		}
		got := endingsOf(f)
		if len(got) != len(want) {
			t.Fatalf("ended %v, want %v", got, want)
		}
		for _, e := range got {
			wantNear(t, e.where, e.chance, engine.NewChance(want[e.where], 0), 2*errorBound(f.Move()))
		}
	})
}

// mirrored returns p under one of the eight symmetries, and what that does to a square.
func mirrored(p engine.Problem, symmetry int) (engine.Problem, func(engine.Square) engine.Square) {
	image := func(s engine.Square) engine.Square {
		if symmetry&1 != 0 {
			s.Row = p.Rows - 1 - s.Row
		}
		if symmetry&2 != 0 {
			s.Column = p.Columns - 1 - s.Column
		}
		if symmetry&4 != 0 {
			s.Row, s.Column = s.Column, s.Row
		}
		return s
	}
	q := p
	q.Start, q.Holes, q.Targets = image(p.Start), slices.Clone(p.Holes), slices.Clone(p.Targets)
	if symmetry&4 != 0 {
		q.Rows, q.Columns = p.Columns, p.Rows
	}
	for _, areas := range [][]engine.Area{q.Holes, q.Targets} {
		for i, a := range areas {
			areas[i] = engine.Area{From: image(a.From), To: image(a.To)}
		}
	}
	return q, image
}

func TestTheEightSymmetries(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawSmallProblem(t, 30)
		f, tolerance := lastFrame(p), 2*errorBound(p.Moves)
		for symmetry := 1; symmetry < 8; symmetry++ {
			q, image := mirrored(p, symmetry)
			g := lastFrame(q)
			wantTotalsNear(t, g.Totals(), f.Totals(), tolerance)
			for _, s := range exactSquares(p, 0) {
				wantNear(t, s, g.At(image(s)), f.At(s), tolerance)
			}
		}
	})
}

func TestTheKnightChangesColourOnEveryMove(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(4, 12).Draw(t, "n")
		p := engine.Classic(n, 12, rapid.IntRange(0, n-1).Draw(t, "row"), rapid.IntRange(0, n-1).Draw(t, "column"))
		for f := range exactMust(engine.Run(t.Context(), p, 1)) {
			var colours [2]float64
			for _, s := range exactSquares(p, 0) {
				colours[(s.Row+s.Column+p.Start.Row+p.Start.Column+f.Move())%2] += f.At(s).Float64()
			}
			if colours[0] == 0 || colours[1] != 0 {
				t.Fatalf("move %d has %v on its own colour and %v on the other", f.Move(), colours[0], colours[1])
			}
		}
	})
}

func TestEachStartHoldsTheAnswerOfEveryForwardRun(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawSmallProblem(t, 20)
		table := tunedFrame(p, true, drawTuning(t))
		for _, s := range exactSquares(p, 0) {
			var want engine.Totals
			if p.Start = s; table.Board().Kind(s) != engine.Hole {
				want = exactMust(engine.Solve(t.Context(), p))
			}
			wantNear(t, s, table.At(s), want.Answer, 2*errorBound(p.Moves))
		}
	})
}

// This board is large enough for the engine to choose several cores and moves a
// pass by itself.
func TestTheChosenTuningChangesNothing(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	p := engine.Problem{Rows: 300, Columns: 700, Moves: 60, Start: exactSquare(250, 100)}
	plainGo := stencil.Kernels()[len(stencil.Kernels())-1]
	got, want := lastFrame(p), tunedFrame(p, false, stencil.Tuning{Kernel: plainGo, Workers: 1, Depth: 1})
	for r := range p.Rows {
		if !slices.Equal(got.Row(r, nil), want.Row(r, nil)) || got.Totals() != want.Totals() {
			t.Fatalf("row %d or the totals differ", r)
		}
	}
}

func TestAFrameIsTheSameHoweverItWasReached(t *testing.T) {
	for name, draw := range map[string]func(*rapid.T) engine.Problem{
		"small":      func(t *rapid.T) engine.Problem { return drawSmallProblem(t, 1200) },
		"many bands": func(t *rapid.T) engine.Problem { return drawLargeProblem(t, 40) },
	} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			p, backward, tuning := draw(t), rapid.Bool().Draw(t, "backward"), drawTuning(t)
			f := exactMust(engine.FirstFrame(p, backward, tuning))
			for f.Move() < p.Moves {
				f = checkedChunk(t, f, rapid.IntRange(1, p.Moves-f.Move()).Draw(t, "chunk"))
			}
			wantSameFrame(t, f, tunedFrame(p, backward, stencil.Tuning{Workers: 1, Depth: 1, Band: tuning.Band}))
			if solved := exactMust(engine.Solve(t.Context(), p)); !backward && tuning.Band == 0 && solved != f.Totals() {
				t.Fatalf("Solve gives %v, want %v", solved, f.Totals())
			}
		}))
	}
}

// checkedChunk traces so many moves, and checks one of them against Advance.
func checkedChunk(t *rapid.T, f engine.Frame, moves int) engine.Frame {
	p := f.Board().Problem()
	watch := exactSquare(p.Start.Row+rapid.IntRange(-2, 2).Draw(t, "down"), p.Start.Column+rapid.IntRange(-2, 2).Draw(t, "across"))
	probe, last := exactMust(f.Advance(t.Context(), rapid.IntRange(1, moves).Draw(t, "probe"))), f.Move()
	next := exactMust(f.Trace(t.Context(), moves, watch, func(move int, totals engine.Totals, watched engine.Chance) {
		if last++; move != last {
			t.Fatalf("visited move %d, want %d", move, last)
		}
		if move == probe.Move() && (totals != probe.Totals() || watched != probe.At(watch)) {
			t.Fatalf("move %d traced %v and %v, want %v and %v", move, totals, watched, probe.Totals(), probe.At(watch))
		}
	}))
	if last != next.Move() {
		t.Fatalf("visited up to move %d, want %d", last, next.Move())
	}
	return next
}
