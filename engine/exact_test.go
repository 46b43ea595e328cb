package engine_test

import (
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"knightwalk/engine"
)

// exactMust unwraps a result that the test's input cannot make fail.
func exactMust[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func exactPiece(text string) engine.Piece { return exactMust(engine.ParsePiece(text)) }

func exactSquare(row, column int) engine.Square { return engine.Square{Row: row, Column: column} }

// exactAreas makes an area of one square from each pair of row and column.
func exactAreas(pairs ...int) []engine.Area {
	var areas []engine.Area
	for ; len(pairs) > 0; pairs = pairs[2:] {
		s := exactSquare(pairs[0], pairs[1])
		areas = append(areas, engine.Area{From: s, To: s})
	}
	return areas
}

// exactSquares lists the squares of the board and of a margin round it.
func exactSquares(p engine.Problem, margin int) []engine.Square {
	var squares []engine.Square
	for row := -margin; row < p.Rows+margin; row++ {
		for column := -margin; column < p.Columns+margin; column++ {
			squares = append(squares, exactSquare(row, column))
		}
	}
	return squares
}

// exactRefusal fails unless err is an InputError for the field, with all the words.
func exactRefusal(t *testing.T, err error, field engine.Field, words ...string) {
	t.Helper()
	var refusal *engine.InputError
	if !errors.As(err, &refusal) {
		t.Fatalf("got %v, want an InputError with %q", err, words)
	}
	if refusal.Field != field {
		t.Errorf("%q is about field %d, want %d", err, refusal.Field, field)
	}
	for _, word := range words {
		if !strings.Contains(err.Error(), word) {
			t.Errorf("%q does not say %q", err, word)
		}
	}
}

// exactWidest has 64 leaps, the most that a piece may.
const exactWidest = "king+knight+0,2+2,2+camel+zebra+0,3+3,3+giraffe+0,4+4,4"

// exactRandomProblem draws a problem under any rule, often with holes and targets.
func exactRandomProblem(random *rand.Rand, side, moves int) engine.Problem {
	pieces := []string{"knight", "knight", "king", "wazir", "ferz", "camel", "zebra", "rest", "wazir+rest", "knight+wazir", "ferz+rest", "0,2", "0,16"}
	for {
		p := engine.Problem{
			Rows: 1 + random.IntN(side), Columns: 1 + random.IntN(side), Moves: random.IntN(moves + 1),
			Piece: exactPiece(pieces[random.IntN(len(pieces))]), Edge: engine.Edge(random.IntN(4)),
		}
		square := func() engine.Square { return exactSquare(random.IntN(p.Rows), random.IntN(p.Columns)) }
		areas := func() (areas []engine.Area) {
			for range random.IntN(2) * (1 + random.IntN(3)) {
				a := engine.Area{From: square()}
				if a.To = a.From; random.IntN(4) == 0 {
					a.To = square()
				}
				areas = append(areas, a)
			}
			return areas
		}
		p.Start, p.Holes, p.Targets = square(), areas(), areas()
		if p.Check() == nil {
			return p
		}
	}
}

// exactRats is a grid of fractions in which a missing square holds 0.
type exactRats map[engine.Square]*big.Rat

func (g exactRats) at(s engine.Square) *big.Rat {
	if g[s] == nil {
		g[s] = new(big.Rat)
	}
	return g[s]
}

func exactAddShare(to, chance *big.Rat, steps int) {
	to.Add(to, new(big.Rat).Mul(chance, big.NewRat(1, int64(steps))))
}

// exactForward is the plain forward recurrence in fractions.
func exactForward(p engine.Problem) (grid exactRats, fallen, arrived *big.Rat) {
	board := exactMust(engine.NewBoard(p))
	grid, fallen, arrived = exactRats{p.Start: big.NewRat(1, 1)}, new(big.Rat), new(big.Rat)
	for range p.Moves {
		next := exactRats{}
		for from, chance := range grid {
			steps := board.AppendSteps(nil, from)
			for _, step := range steps {
				switch step.Outcome {
				case engine.Falls:
					exactAddShare(fallen, chance, len(steps))
				case engine.Arrives:
					exactAddShare(arrived, chance, len(steps))
				case engine.Lands, engine.Stays:
					exactAddShare(next.at(step.To), chance, len(steps))
				}
			}
		}
		grid = next
	}
	return grid, fallen, arrived
}

// exactBruteForce follows every path from a square, and returns the answer.
func exactBruteForce(board *engine.Board, from engine.Square, moves int) *big.Rat {
	answer, steps := new(big.Rat), board.AppendSteps(nil, from)
	if moves == 0 {
		if len(board.Problem().Targets) == 0 && len(steps) > 0 {
			answer.SetInt64(1)
		}
		return answer
	}
	for _, step := range steps {
		if step.Outcome == engine.Arrives {
			exactAddShare(answer, big.NewRat(1, 1), len(steps))
		} else if step.Outcome != engine.Falls {
			exactAddShare(answer, exactBruteForce(board, step.To, moves-1), len(steps))
		}
	}
	return answer
}

func exactWant(t *testing.T, p engine.Problem, what any, got engine.Fraction, want *big.Rat) {
	t.Helper()
	if new(big.Int).Mul(got.Count, want.Denom()).Cmp(new(big.Int).Mul(got.Total, want.Num())) != 0 || got.Total.Sign() <= 0 {
		t.Fatalf("%+v: %v is %v/%v, want %v", p, what, got.Count, got.Total, want)
	}
}

func exactAgreesWithRecurrence(t *testing.T, p engine.Problem) {
	t.Helper()
	frame := exactMust(engine.SolveExact(t.Context(), p))
	grid, fallen, answer := exactForward(p)
	totals, onBoard := frame.Totals(), new(big.Rat)
	for _, s := range exactSquares(p, 1) {
		exactWant(t, p, s, frame.At(s), grid.at(s))
		onBoard.Add(onBoard, grid.at(s))
	}
	exactWant(t, p, "on board", totals.OnBoard, onBoard)
	exactWant(t, p, "fallen", totals.Fallen, fallen)
	exactWant(t, p, "arrived", totals.Arrived, answer)
	if len(p.Targets) == 0 {
		answer = onBoard
	}
	exactWant(t, p, "the answer", totals.Answer, answer)
	exactWant(t, p, "the backward answer", exactBackward(t, p).Totals().Answer, answer)
}

func exactBackward(t *testing.T, p engine.Problem) engine.ExactFrame {
	t.Helper()
	first := exactMust(exactMust(engine.EachStart(p)).Exact(t.Context()))
	return exactMust(first.Advance(t.Context(), p.Moves))
}

func TestExactAgreesWithTheRecurrence(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		exactAgreesWithRecurrence(t, exactRandomProblem(random, 12, 6))
	}
	for range 15 { // counts of several limbs
		exactAgreesWithRecurrence(t, exactRandomProblem(random, 6, 70))
	}
	for edge := range engine.Wrap + 1 { // and of those, long runs far from any edge
		p := engine.Problem{Rows: 6, Columns: 14, Moves: 45, Start: exactSquare(2, 3), Edge: edge, Holes: exactAreas(0, 9)}
		exactAgreesWithRecurrence(t, p)
	}
}

func TestExactWithADenominatorWiderThanAWord(t *testing.T) {
	p := engine.Problem{
		Rows: 14, Columns: 15, Moves: 1, Start: exactSquare(3, 4), Piece: exactPiece(exactWidest), Edge: engine.Legal,
		Holes: exactAreas(0, 1, 2, 7, 5, 5, 6, 5, 6, 6, 8, 3, 9, 12, 11, 8), Targets: exactAreas(7, 7),
	}
	if total := exactMust(engine.SolveExact(t.Context(), p)).Totals().Answer.Total; total.BitLen() <= 64 {
		t.Fatalf("the denominator %v fits a word", total)
	}
	p.Moves = 3
	exactAgreesWithRecurrence(t, p)
}

func TestExactAgreesWithBruteForceFromEachStart(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 80 {
		p := exactRandomProblem(random, 5, 3)
		board, frame := exactMust(engine.NewBoard(p)), exactBackward(t, p)
		for _, s := range exactSquares(p, 1) {
			exactWant(t, p, s, frame.At(s), exactBruteForce(board, s, p.Moves))
		}
		exactWant(t, p, "the answer", exactMust(engine.SolveExact(t.Context(), p)).Totals().Answer, exactBruteForce(board, p.Start, p.Moves))
	}
}

func TestExactTotalIsTheLeastCommonDenominator(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for range 300 {
		p := exactRandomProblem(random, 30, 0)
		p.Moves = 1
		board, want := exactMust(engine.NewBoard(p)), big.NewInt(1)
		for _, s := range exactSquares(p, 0) {
			steps := big.NewInt(int64(max(len(board.AppendSteps(nil, s)), 1)))
			want.Mul(want, steps.Quo(steps, new(big.Int).GCD(nil, nil, want, steps)))
		}
		if got := exactMust(engine.SolveExact(t.Context(), p)).At(p.Start).Total; got.Cmp(want) != 0 {
			t.Fatalf("%+v: total %v, want %v", p, got, want)
		}
	}
}

func exactSameFrames(t *testing.T, p engine.Problem, got, want engine.ExactFrame) {
	t.Helper()
	if got.Move() != want.Move() {
		t.Fatalf("%+v: move %d, want %d", p, got.Move(), want.Move())
	}
	for _, s := range exactSquares(p, 0) {
		if g, w := got.At(s), want.At(s); g.Count.Cmp(w.Count) != 0 || g.Total.Cmp(w.Total) != 0 {
			t.Fatalf("%+v: %v is %v, want %v", p, s, g, w)
		}
	}
	exactWant(t, p, "arrived", got.Totals().Arrived, want.Totals().Arrived.Rat())
}

func TestExactFrameIsTheSameHoweverReached(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for range 20 {
		p := exactRandomProblem(random, 9, 50)
		for _, start := range []func(engine.Problem) (engine.Frame, error){engine.Start, engine.EachStart} {
			first := exactMust(start(p))
			frames := []engine.ExactFrame{exactMust(first.Exact(t.Context()))}
			for last := frames[0]; last.Move() < p.Moves; frames = append(frames, last) {
				last = exactMust(last.Advance(t.Context(), min(1+random.IntN(7), p.Moves-last.Move())))
			}
			for _, frame := range frames { // earlier frames are untouched, too
				direct := exactMust(exactMust(first.Advance(t.Context(), frame.Move())).Exact(t.Context()))
				exactSameFrames(t, p, frame, direct)
			}
		}
	}
}

func TestExactDoesNotDependOnTheCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, edge := range []engine.Edge{engine.Legal, engine.Stay} {
		p := engine.Classic(110, 30, 60, 50)
		p.Edge, p.Holes, p.Targets = edge, exactAreas(58, 49), exactAreas(40, 40, 60, 50, 81, 55, 100, 11)
		runtime.GOMAXPROCS(1)
		want := exactMust(engine.SolveExact(t.Context(), p))
		runtime.GOMAXPROCS(5)
		exactSameFrames(t, p, exactMust(engine.SolveExact(t.Context(), p)), want)
		exactWant(t, p, "the backward answer", exactBackward(t, p).Totals().Answer, want.Totals().Answer.Rat())
	}
}

func TestExactResultsBelongToTheCaller(t *testing.T) {
	p := engine.Classic(3, 2, 0, 0)
	frame := exactMust(engine.SolveExact(t.Context(), p))
	totals := frame.Totals()
	for _, f := range []engine.Fraction{totals.OnBoard, totals.Fallen, frame.At(p.Start)} {
		f.Count.SetInt64(7)
		f.Total.SetInt64(9)
	}
	exactWant(t, p, "the answer", totals.Answer, big.NewRat(1, 16))
	exactWant(t, p, "on board", frame.Totals().OnBoard, big.NewRat(1, 16))
	exactWant(t, p, p.Start, frame.At(p.Start), big.NewRat(1, 32))
}

func TestExactBytesCoverTheCounts(t *testing.T) {
	const counts = 25 * 25 * 300 / 8 // 8^100 has 300 bits
	if got := exactMust(engine.SolveExact(t.Context(), engine.Classic(25, 100, 12, 12))).Bytes(); got < counts || got > 2*counts {
		t.Errorf("got %d bytes, want a little over %d", got, counts)
	}
}

func TestExactAllocatesNothingPerMove(t *testing.T) {
	allocations := func(moves int) float64 {
		p := engine.Classic(8, moves, 0, 0)
		p.Edge, p.Targets = engine.Legal, exactAreas(7, 7)
		return testing.AllocsPerRun(1, func() { exactMust(engine.SolveExact(t.Context(), p)) })
	}
	if few, many := allocations(20), allocations(500); many > few+50 {
		t.Errorf("%v allocations for 20 moves, but %v for 500", few, many)
	}
}

// exactCountdown is a context that is cancelled once it has been asked so often.
type exactCountdown struct {
	context.Context
	asks   chan struct{}
	cancel context.CancelFunc
}

func exactCancelAfter(t *testing.T, asks int) context.Context {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	t.Cleanup(cancel)
	return exactCountdown{ctx, make(chan struct{}, asks), cancel}
}

func (c exactCountdown) Err() error {
	select {
	case c.asks <- struct{}{}:
	default:
		c.cancel()
	}
	return c.Context.Err()
}

func TestExactStopsWhenCancelled(t *testing.T) {
	for _, p := range []engine.Problem{engine.Classic(1, 316_227, 0, 0), engine.Classic(200, 1500, 9, 9)} {
		for _, asks := range []int{0, 100} {
			if _, err := engine.SolveExact(exactCancelAfter(t, asks), p); !errors.Is(err, context.Canceled) {
				t.Errorf("%+v: got %v, want it cancelled", p, err)
			}
		}
	}
}

func TestExactLimits(t *testing.T) {
	for _, c := range []struct {
		side  int
		piece string
		edge  engine.Edge
		most  int
		words []string
	}{
		{1, "knight", engine.Fall, 316_227, []string{"2.4e12", "316,227", "not 316,228"}}, // √(2.4e12 / (8 × 1 × 3))
		{8, "knight", engine.Fall, 39_528, []string{"2.4e12"}},
		{8, "knight", engine.Legal, 31_974, []string{"2.4e12"}},  // the denominator is lcm(2, 3, 4, 6, 8) = 24
		{3, "knight", engine.Legal, 182_574, []string{"2.4e12"}}, // the denominator is 2
		{2000, "knight", engine.Wrap, 158, []string{"2.4e12"}},
		{2000, "wazir", engine.Fall, 250, []string{"2e9", "0 to 250", "not 251"}}, // 2e9 / (4e6 × 2)
	} {
		p := engine.Classic(c.side, c.most, 0, 0)
		p.Piece, p.Edge = exactPiece(c.piece), c.edge
		if err := p.CheckExact(); err != nil {
			t.Errorf("%+v: %v", p, err)
		}
		p.Moves++
		exactRefusal(t, p.CheckExact(), engine.FieldMoves, c.words...)
		_, err := engine.SolveExact(t.Context(), p)
		exactRefusal(t, err, engine.FieldMoves, c.words...)
	}
	exactRefusal(t, engine.Problem{}.CheckExact(), engine.FieldSize)
}

func TestExactAdvanceRefuses(t *testing.T) {
	first := exactMust(exactMust(engine.Start(engine.Classic(8, 50_000, 0, 0))).Exact(t.Context()))
	for moves, words := range map[int]string{-1: "0 to 50,000", 50_001: "0 to 50,000", 40_000: "0 to 39,528"} {
		_, err := first.Advance(t.Context(), moves)
		exactRefusal(t, err, engine.FieldMoves, words)
	}
}

func TestExactWithoutChoicesTakesAnyNumberOfMoves(t *testing.T) {
	// On 2×4 a knight has one legal leap from each square.
	for moves, end := range map[int]engine.Square{999_999: exactSquare(1, 2), 1_000_000: exactSquare(0, 0)} {
		p := engine.Problem{Rows: 2, Columns: 4, Moves: moves, Edge: engine.Legal}
		exactWant(t, p, end, exactMust(engine.SolveExact(t.Context(), p)).At(end), big.NewRat(1, 1))
	}
}

func TestCheckPaths(t *testing.T) {
	for _, edge := range []engine.Edge{engine.Fall, engine.Stay, engine.Wrap} {
		if err := (engine.Problem{Edge: edge, Holes: exactAreas(1, 1)}).CheckPaths(); err != nil {
			t.Errorf("%v: %v", edge, err)
		}
	}
	exactRefusal(t, engine.Problem{Edge: engine.Legal}.CheckPaths(), engine.FieldEdge, "legal")
	exactRefusal(t, engine.Problem{Targets: exactAreas(1, 1)}.CheckPaths(), engine.FieldTargets, "targets")
}

func TestFractionRatIsInLowestTerms(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	product := func(factors ...int64) *big.Int {
		n := big.NewInt(1)
		for _, factor := range factors {
			if random.IntN(2) == 0 {
				n.Mul(n, new(big.Int).Exp(big.NewInt(factor), big.NewInt(random.Int64N(1<<random.IntN(13))), nil))
			}
		}
		return n
	}
	for i := range 400 {
		f := engine.Fraction{Count: product(2, 3, 5, 7, 61, 67, 1009), Total: product(2, 3, 5, 7, 61)}
		switch i % 8 {
		case 0:
			f.Total.Mul(f.Total, product(67, 1009)) // not a frame's
		case 1:
			f.Count.SetInt64(0)
		case 2:
			f.Count.Set(f.Total)
		}
		before := f.Count.Text(16) + "/" + f.Total.Text(16)
		got, want := f.Rat(), new(big.Rat).SetFrac(f.Count, f.Total)
		if got.Num().Cmp(want.Num()) != 0 || got.Denom().Cmp(want.Denom()) != 0 {
			t.Fatalf("case %d: got %v, want %v", i, got, want)
		}
		if f.Count.Text(16)+"/"+f.Total.Text(16) != before {
			t.Fatalf("case %d: Rat changed the fraction", i)
		}
	}
}
