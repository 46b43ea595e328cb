package engine_test

import (
	"maps"
	"math/big"
	"slices"
	"testing"

	"knightwalk/engine"
	"knightwalk/engine/internal/stencil"
)

func TestTinyAnswersKeepTheirDigits(t *testing.T) {
	corner := lastFrame(engine.Classic(8, 5000, 0, 0))
	wantExact(t, corner)
	if got := corner.Totals().Answer.Text(3); got != "4.39e-622" {
		t.Errorf("8×8 after 5,000 moves is %s, want 4.39e-622", got)
	}
	fallen := lastFrame(engine.Classic(101, 26, 50, 50)).Totals().Fallen
	wantNear(t, "fallen", fallen, engine.NewChance(2.398081733190338e-14, 0), errorBound(26))
}

// From a corner of 3×3 a knight always has two leaps of its eight, and the piece
// on 2×2 three of its twelve.
func TestAMillionMovesStayWithinTheBound(t *testing.T) {
	if got := exactMust(engine.Solve(t.Context(), engine.Classic(3, engine.MaxMoves, 0, 0))).Answer; got != engine.NewChance(1, -2*engine.MaxMoves) {
		t.Errorf("the knight's answer is %v, want 4^-1000000", got)
	}
	const moves = 100_000
	p := engine.Problem{Rows: 2, Columns: 2, Moves: moves, Piece: exactPiece("king+0,2")}
	want := engine.Fraction{Count: big.NewInt(1), Total: new(big.Int).Lsh(big.NewInt(1), 2*moves)} // (3/12)^k
	wantNear(t, "the answer", exactMust(engine.Solve(t.Context(), p)).Answer, rounded(want), errorBound(moves))
}

func TestATotalOverFourMillionSquaresStaysWithinTheBound(t *testing.T) {
	if testing.Short() {
		t.Skip("needs a full-size board")
	}
	p := engine.Problem{Rows: 2000, Columns: 2000, Moves: 70, Start: exactSquare(1000, 1000), Piece: exactPiece("15,16+0,1")}
	f, sum := lastFrame(p), new(big.Float).SetPrec(120)
	var row []float64
	for r := range p.Rows {
		row = f.Row(r, row)
		var high, low float64 // a compensated sum
		for _, x := range row {
			next := high + x
			high, low = next, low+((max(high, x)-next)+min(high, x))
		}
		sum.Add(sum, big.NewFloat(high)).Add(sum, big.NewFloat(low))
	}
	want, _ := sum.Float64()
	wantNear(t, "on board", f.Totals().OnBoard, engine.NewChance(want, f.Exponent()), errorBound(0))
}

// A wideWalk is the plain recurrence on numbers that cannot underflow.
type wideWalk struct {
	problem    engine.Problem
	backward   bool
	flows      []flow
	grid, next []wide // the squares, then fallen, then arrived
}

// A wide is x × 2^(-400 × steps), with x at least 2^-400 unless it is 0.
type wide struct {
	x     float64
	steps int
}

func (a wide) chance() engine.Chance { return engine.NewChance(a.x, -400*a.steps) }

func (a wide) plus(b wide) wide {
	if a.x == 0 || b.x != 0 && b.steps < a.steps {
		a, b = b, a
	}
	switch b.steps - a.steps {
	case 0:
		a.x += b.x
	case 1:
		a.x += b.x * 0x1p-400
	}
	return a
}

// A flow is the share of one element of the grid that a move takes to another.
type flow struct {
	from, to int
	share    float64
}

func newWideWalk(f engine.Frame, backward bool) *wideWalk {
	w := &wideWalk{problem: f.Board().Problem(), backward: backward}
	squares := exactSquares(w.problem, 0)
	fallen, arrived := len(squares), len(squares)+1
	w.flows = []flow{{fallen, fallen, 1}, {arrived, arrived, 1}}
	for i, s := range squares {
		steps, counts := f.Board().AppendSteps(nil, s), map[int]float64{}
		for _, step := range steps {
			switch step.Outcome {
			case engine.Falls:
				counts[fallen]++
			case engine.Arrives:
				counts[arrived]++
			default:
				counts[step.To.Row*w.problem.Columns+step.To.Column]++
			}
		}
		for _, to := range slices.Sorted(maps.Keys(counts)) {
			w.flows = append(w.flows, flow{i, to, counts[to] / float64(len(steps))})
		}
		w.grid = append(w.grid, wide{x: f.At(s).Float64()})
	}
	w.grid, w.next = append(w.grid, wide{}, wide{}), make([]wide, len(squares)+2)
	if backward && len(w.problem.Targets) > 0 {
		w.grid[arrived].x = 1
	}
	return w
}

//go:norace
func (w *wideWalk) move() {
	clear(w.next)
	for _, f := range w.flows {
		if w.backward {
			f.from, f.to = f.to, f.from
		}
		part := w.grid[f.from]
		if part.x *= f.share; part.x != 0 && part.x < 0x1p-400 {
			part = wide{part.x * 0x1p400, part.steps + 1}
		}
		w.next[f.to] = w.next[f.to].plus(part)
	}
	w.grid, w.next = w.next, w.grid
}

// check holds f to the walk, and returns how many of its squares are bounds.
func (w *wideWalk) check(t *testing.T, f engine.Frame, mustKeep bool) (bounds int) {
	t.Helper()
	holds := func(what any, got engine.Chance, truth wide) {
		want := truth.chance()
		if !got.IsBound() {
			wantNear(t, what, got, want, 2*errorBound(f.Move()))
		} else if want.IsZero() || want.Compare(got) >= 0 {
			t.Fatalf("move %d: %v is %v, but truly %v", f.Move(), what, got, want)
		}
	}
	var sum wide
	for i, s := range exactSquares(w.problem, 0) {
		holds(s, f.At(s), w.grid[i])
		sum = sum.plus(w.grid[i])
		if !f.At(s).IsBound() {
			continue
		}
		if bounds++; mustKeep && w.grid[i].chance().Log10() > f.Peak().Log10()-270 {
			t.Fatalf("move %d: %v is %v, but within 1e270 of %v", f.Move(), s, f.At(s), f.Peak())
		}
	}
	if totals := f.Totals(); !w.backward {
		holds("on board", totals.OnBoard, sum)
		holds("fallen", totals.Fallen, w.grid[len(w.grid)-2])
		holds("arrived", totals.Arrived, w.grid[len(w.grid)-1])
	}
	return bounds
}

// followWide checks every so many moves, and returns the last frame and how many
// squares were bounds along the way.
func followWide(t *testing.T, p engine.Problem, backward, mustKeep bool) (f engine.Frame, bounds int) {
	t.Helper()
	f = exactMust(engine.FirstFrame(p, backward, stencil.Tuning{}))
	for w := newWideWalk(f, backward); f.Move() < p.Moves; {
		moves := min(150, p.Moves-f.Move())
		for range moves {
			w.move()
		}
		f = exactMust(f.Advance(t.Context(), moves))
		bounds += w.check(t, f, mustKeep)
	}
	wantSameFrame(t, f, tunedFrame(p, backward, stencil.Tuning{Depth: 3}))
	return f, bounds
}

// corridor is one row, in which only 2 of the piece's 32 leaps land. So the
// chances at the walk's front soon lie far below the rest.
func corridor(columns, moves int, edge engine.Edge) engine.Problem {
	return engine.Problem{Rows: 1, Columns: columns, Moves: moves, Edge: edge, Piece: exactPiece("king+knight+camel+zebra")}
}

func TestWhatWasDroppedReadsAsATrueBound(t *testing.T) {
	farTarget := func(p engine.Problem) engine.Problem {
		p.Targets = exactAreas(0, p.Columns-1, 0, p.Columns-1)
		return p
	}
	walledOff, fromTarget := farTarget(corridor(520, 600, engine.Stay)), corridor(500, 600, engine.Stay)
	walledOff.Holes, fromTarget.Targets = exactAreas(0, 500, 0, 500), exactAreas(0, 0, 0, 0)
	// A wall cuts two squares off, where a walk ends far sooner than elsewhere.
	pocket := corridor(16, 4000, engine.Fall)
	pocket.Holes = []engine.Area{{From: exactSquare(0, 2), To: exactSquare(0, 5)}}
	wrapped := pocket
	wrapped.Edge, wrapped.Moves, wrapped.Holes = engine.Wrap, 6000, append(exactAreas(0, 13, 0, 14, 0, 15), pocket.Holes...)
	for name, c := range map[string]struct {
		problem  engine.Problem
		backward bool
	}{
		"a far target":           {farTarget(corridor(500, 600, engine.Stay)), false},
		"a far target, backward": {farTarget(corridor(500, 600, engine.Stay)), true},
		"a pocket, backward":     {pocket, true},
		"a pocket, wrapped":      {wrapped, true},
		"a wall":                 {walledOff, false},
		"a start on a target":    {fromTarget, false},
	} {
		t.Run(name, func(t *testing.T) {
			if _, bounds := followWide(t, c.problem, c.backward, true); bounds == 0 {
				t.Error("nothing was dropped, so nothing was tested")
			}
		})
	}
}

// Under fall the walk in a corridor dies out far faster than a fixed bound on
// what was dropped would allow for.
func TestACorridorNeverUnderflows(t *testing.T) {
	if testing.Short() {
		t.Skip("needs a long walk")
	}
	p := engine.Problem{Rows: 1, Columns: 2000, Moves: 4200, Piece: exactPiece("wazir")}
	f, bounds := followWide(t, p, false, true)
	if bounds == 0 || f.Totals().OnBoard.IsBound() || f.At(exactSquare(0, 1998)).IsBound() {
		t.Errorf("%d squares were bounds; at the end on board is %v, and the far end %v", bounds, f.Totals().OnBoard, f.At(exactSquare(0, 1998)))
	}
}

// A corridor leads from a small room to a large one, where the little that gets
// there outlasts the rest. It is dropped on the way, and the answer says so.
func TestWhatWasDroppedMayOutliveTheRest(t *testing.T) {
	if testing.Short() {
		t.Skip("needs a long walk")
	}
	p := corridor(700, 3000, engine.Fall)
	p.Rows, p.Holes = 8, []engine.Area{{From: exactSquare(1, 4), To: exactSquare(7, 690)}, {From: exactSquare(4, 0), To: exactSquare(7, 3)}}
	f, _ := followWide(t, p, false, false)
	if answer := f.Totals().Answer; !answer.IsBound() {
		t.Errorf("the answer is %v, want a bound", answer)
	}
}
