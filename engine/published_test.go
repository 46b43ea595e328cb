package engine_test

import (
	"math/big"
	"testing"

	"knightwalk/engine"
)

// publishedRat reads a decimal or a fraction.
func publishedRat(text string) *big.Rat {
	r, ok := new(big.Rat).SetString(text)
	if !ok {
		panic("not a number: " + text)
	}
	return r
}

// publishedPaths returns the chance of so many of p's equally likely paths.
func publishedPaths(p engine.Problem, count string) *big.Rat {
	all := new(big.Int).Exp(big.NewInt(int64(len(p.Piece.Leaps()))), big.NewInt(int64(p.Moves)), nil)
	return new(big.Rat).Quo(publishedRat(count), new(big.Rat).SetInt(all))
}

func publishedValue(c engine.Chance) *big.Rat {
	fraction, exponent := c.Frexp()
	r, _ := new(big.Float).SetMantExp(big.NewFloat(fraction), exponent).Rat(nil)
	return r
}

func publishedWithin(got, want *big.Rat, relative float64) bool {
	miss := new(big.Rat).Sub(got, want)
	return miss.Abs(miss).Cmp(new(big.Rat).Mul(want, new(big.Rat).SetFloat64(relative))) <= 0
}

// publishedWant holds the fraction to want, and the float to the error bound.
func publishedWant(t *testing.T, p engine.Problem, what any, float engine.Chance, exact engine.Fraction, want *big.Rat) {
	t.Helper()
	exactWant(t, p, what, exact, want)
	if float.IsBound() || !publishedWithin(publishedValue(float), want, float64(p.Moves+10)*1e-15) {
		t.Errorf("%+v: %v is %v as a float, want %v", p, what, float, want)
	}
}

func publishedFrames(t *testing.T, p engine.Problem) (engine.Frame, engine.ExactFrame) {
	t.Helper()
	return exactMust(exactMust(engine.Start(p)).Advance(t.Context(), p.Moves)), exactMust(engine.SolveExact(t.Context(), p))
}

func TestPublishedAnswers(t *testing.T) {
	classic := engine.Classic
	king := engine.Problem{Rows: 8, Columns: 8, Moves: 10, Piece: exactPiece("king")}
	frog := engine.Problem{
		Rows: 3, Columns: 3, Moves: 4, Start: exactSquare(1, 1),
		Piece: exactPiece("wazir"), Edge: engine.Wrap, Targets: exactAreas(0, 0, 0, 2, 2, 0, 2, 2),
	}
	for _, c := range []struct {
		source  string
		problem engine.Problem
		want    *big.Rat
	}{
		{"LeetCode 688, example 1", classic(3, 2, 0, 0), publishedRat("1/16")},
		{"LeetCode 688, example 2", classic(1, 0, 0, 0), publishedRat("1")},
		{"by inspection, 1×1", classic(1, 1, 0, 0), publishedRat("0")},
		{"by inspection, 2×2", classic(2, 1, 0, 0), publishedRat("0")},
		{"by inspection, corner of 3×3", classic(3, 1, 0, 0), publishedRat("1/4")},
		{"by inspection, centre of 3×3", classic(3, 1, 1, 1), publishedRat("0")},
		{"by inspection, centre of 8×8", classic(8, 1, 3, 3), publishedRat("1")},
		{"by inspection, no moves", classic(25, 0, 12, 12), publishedRat("1")},
		{"a LeetCode 688 test", classic(8, 30, 6, 4), publishedPaths(classic(8, 30, 6, 4), "235859346718464697567065")},
		{"GeeksforGeeks", classic(8, 3, 0, 0), publishedRat("1/8")},
		{"Baekjoon 15488", classic(8, 10, 0, 0), publishedRat("0.01739585027098655700683593750")},
		{"OEIS A025599", classic(8, 10, 0, 0), publishedPaths(classic(8, 10, 0, 0), "18678652")},
		{"OEIS A025595", king, publishedPaths(king, "80573373")},
		{"2021 AMC 12A, problem 23", frog, publishedRat("25/32")},
	} {
		t.Run(c.source, func(t *testing.T) {
			p := c.problem
			exact := exactMust(engine.SolveExact(t.Context(), p))
			publishedWant(t, p, "the answer", exactMust(engine.Solve(t.Context(), p)).Answer, exact.Totals().Answer, c.want)
			backward := exactMust(exactMust(engine.EachStart(p)).Advance(t.Context(), p.Moves))
			publishedWant(t, p, "the backward answer", backward.Totals().Answer, exactBackward(t, p).Totals().Answer, c.want)
		})
	}
}

func TestPublishedRoundedAnswers(t *testing.T) {
	for _, c := range []struct {
		source  string
		problem engine.Problem
		want    string
	}{
		{"a LeetCode 688 test", engine.Classic(8, 30, 6, 4), "0.00019052566298333648"},
		{"computed, 8×8", engine.Classic(8, 30, 4, 4), "0.00028179230951459657"},
		{"computed, 25×25", engine.Classic(25, 100, 12, 12), "0.04742876069380137"},
	} {
		t.Run(c.source, func(t *testing.T) {
			float, exact := publishedFrames(t, c.problem)
			answer := exact.Totals().Answer
			if !publishedWithin(answer.Rat(), publishedRat(c.want), 1e-15) {
				t.Errorf("got %s, want about %s", answer.Rat().FloatString(22), c.want)
			}
			publishedWant(t, c.problem, "the answer", float.Totals().Answer, answer, answer.Rat())
		})
	}
}

func TestPublishedSquares(t *testing.T) {
	corner, middle := engine.Classic(8, 10, 0, 0), engine.Classic(81, 20, 40, 40)
	lazy := engine.Classic(5, 15, 2, 2)
	lazy.Piece, lazy.Edge = exactPiece("wazir+rest"), engine.Stay
	for _, c := range []struct {
		source  string
		problem engine.Problem
		square  engine.Square
		want    *big.Rat
	}{
		{"OEIS A025600", corner, corner.Start, publishedPaths(corner, "218192")},
		{"OEIS A025601", corner, exactSquare(7, 7), publishedPaths(corner, "198364")},
		{"OEIS A254129", middle, middle.Start, publishedPaths(middle, "7158206751686848")},
		{"Mathematics Stack Exchange, question 932166", lazy, lazy.Start, publishedRat("16113/390625")},
	} {
		t.Run(c.source, func(t *testing.T) {
			float, exact := publishedFrames(t, c.problem)
			publishedWant(t, c.problem, c.square, float.At(c.square), exact.At(c.square), c.want)
		})
	}
}

func TestPublishedGridsOfLeetCode688(t *testing.T) {
	for moves, grid := range map[int][3][3]string{
		1: {{"0", "0", "0"}, {"0", "0", "1/8"}, {"0", "1/8", "0"}},
		2: {{"1/32", "0", "1/64"}, {"0", "0", "0"}, {"1/64", "0", "0"}},
	} {
		p := engine.Classic(3, moves, 0, 0)
		float, exact := publishedFrames(t, p)
		for _, s := range exactSquares(p, 0) {
			publishedWant(t, p, s, float.At(s), exact.At(s), publishedRat(grid[s.Row][s.Column]))
		}
	}
}

func TestPublishedFallsOfOEISA377018(t *testing.T) {
	fallen := new(big.Rat)
	for i, paths := range []string{"6", "4", "32", "108", "880", "4420"} {
		p := engine.Classic(8, i+1, 0, 0)
		fallen.Add(fallen, publishedPaths(p, paths))
		float, exact := publishedFrames(t, p)
		publishedWant(t, p, "fallen", float.Totals().Fallen, exact.Totals().Fallen, fallen)
		ended := new(big.Rat)
		for _, chance := range float.Ended() {
			ended.Add(ended, publishedValue(chance))
		}
		if !publishedWithin(ended, publishedPaths(p, paths), float64(p.Moves+10)*1e-15) {
			t.Errorf("%v falls at move %d, want %s paths", ended, p.Moves, paths)
		}
	}
}

func TestPublishedDiallerOfLeetCode935(t *testing.T) {
	for moves, paths := range []string{"10", "20", "46", "104"} {
		p := engine.Problem{Rows: 4, Columns: 3, Moves: moves, Holes: exactAreas(3, 0, 3, 2)}
		float, exact := exactMust(exactMust(engine.EachStart(p)).Advance(t.Context(), moves)), exactBackward(t, p)
		count, chance := new(big.Int), new(big.Rat)
		for _, s := range exactSquares(p, 0) {
			count.Add(count, exact.At(s).Count)
			chance.Add(chance, publishedValue(float.At(s)))
		}
		if count.String() != paths || !publishedWithin(chance, publishedPaths(p, paths), float64(moves+10)*1e-15) {
			t.Errorf("%d moves: %v paths with chances adding up to %v, want %s paths", moves, count, chance, paths)
		}
	}
}
