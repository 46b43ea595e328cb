package lesson

import (
	"context"
	"math"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"knightwalk/engine"
	"knightwalk/gui/internal/batch"
	"knightwalk/gui/internal/notation"
)

func frameAt(p engine.Problem, move int, direction batch.Direction) batch.Frame {
	ctx := context.Background()
	return must(must(must(batch.FirstFrame(p, direction)).Advance(ctx, move)).WithQuickExact(ctx))
}

func withEdge(p engine.Problem, edge engine.Edge) engine.Problem {
	p.Edge = edge
	return p
}

func at(row, column int) engine.Square { return engine.Square{Row: row, Column: column} }

func drawAny(t *rapid.T) engine.Problem {
	p := engine.Problem{
		Rows: rapid.IntRange(1, 5).Draw(t, "rows"), Columns: rapid.IntRange(1, 5).Draw(t, "columns"),
		Moves: rapid.IntRange(1, 5).Draw(t, "moves"), Edge: engine.Edge(rapid.IntRange(0, 3).Draw(t, "edge")),
		Piece: must(engine.ParsePiece(rapid.SampledFrom([]string{"knight", "king", "wazir+rest"}).Draw(t, "piece"))),
	}
	square := func(name string) engine.Square {
		return at(rapid.IntRange(0, p.Rows-1).Draw(t, name), rapid.IntRange(0, p.Columns-1).Draw(t, name))
	}
	p.Start = square("start")
	hole, target := square("hole"), square("target")
	if hole != p.Start && rapid.Bool().Draw(t, "has hole") {
		p.Holes = []engine.Area{{From: hole, To: hole}}
	}
	if hole != target && rapid.Bool().Draw(t, "has target") {
		p.Targets = []engine.Area{{From: target, To: target}}
	}
	return p
}

func TestWorkingIsWrittenWithTheRealNumbers(t *testing.T) {
	small := engine.Classic(3, 2, 0, 0)
	for _, c := range []struct {
		p         engine.Problem
		move      int
		direction batch.Direction
		square    engine.Square
		want      string
	}{
		{small, 0, batch.Forward, at(0, 0), "1"},
		{small, 1, batch.Forward, at(1, 2), "1 / 8 = 1/8"},
		{small, 2, batch.Forward, at(0, 0), "(1/8 + 1/8) / 8 = 1/32"},
		{small, 2, batch.Forward, at(0, 2), "(1/8) / 8 = 1/64"},
		{small, 2, batch.Forward, at(1, 1), "0"},
		{small, 2, batch.Backward, at(0, 0), "(1/4 + 1/4) / 8 = 1/16"},
		{withEdge(small, engine.Stay), 2, batch.Forward, at(0, 0), "(1/8 + 1/8 + 6 × 3/4) / 8 = 19/32"},
		// On 4×4, (0,1) leads to (1,3), (2,0) and (2,2), which have 3, 3 and 4 leaps.
		{withEdge(engine.Classic(4, 2, 0, 1), engine.Legal), 2, batch.Forward, at(0, 1), "(1/3) / 3 + (1/3) / 3 + (1/3) / 4 = 11/36"},
	} {
		w := Explain(frameAt(c.p, max(0, c.move-1), c.direction), frameAt(c.p, c.move, c.direction), c.square)
		if w.String() != c.want || w.Sentence == "" {
			t.Errorf("%v at move %d: %q (%s), want %q", c.square, c.move, w, w.Sentence, c.want)
		}
	}
}

func TestRoundedWorkingNeverClaimsEquality(t *testing.T) {
	p := engine.Classic(8, 5000, 0, 0)
	if got := Explain(frameAt(p, 4999, batch.Forward), frameAt(p, 5000, batch.Forward), at(0, 0)).String(); !strings.Contains(got, ") / 8 ≈ ") || !strings.Contains(got, "e-62") {
		t.Error(got)
	}
}

func TestTermsAndSharesAddUpUnderAnyRules(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		p, direction := drawAny(r), rapid.SampledFrom(batch.Directions()).Draw(r, "direction")
		backward := direction == batch.Backward
		before, now := frameAt(p, p.Moves-1, direction), frameAt(p, p.Moves, direction)
		received := map[engine.Square]*big.Rat{}
		for s := range squaresOf(grown(wholeBoard(p), 2)) {
			received[s] = new(big.Rat)
		}
		for s := range squaresOf(wholeBoard(p)) {
			for _, share := range Onward(before, s).Shares {
				if backward || goesOn(share.Outcome) {
					received[share.To].Add(received[share.To], share.Value.Exact)
				}
			}
		}
		for s := range squaresOf(wholeBoard(p)) {
			w, want := Explain(before, now, s), now.Exact.At(s).Rat()
			holdsChance := backward || now.Frame.Board().Kind(s) == engine.Open
			if holdsChance && w.sum().Exact.Cmp(want) != 0 {
				r.Errorf("%v: %v, want %v", s, w, want)
			}
			if received[s].Cmp(want) != 0 && now.Frame.Board().Kind(s) != engine.Hole && (!backward || len(p.Holes) == 0) {
				r.Errorf("%v receives %v, want %v", s, received[s], want)
			}
		}
	})
}

func TestOnwardIncludesTheLeapsThatFall(t *testing.T) {
	got := Onward(frameAt(engine.Classic(3, 2, 0, 0), 1, batch.Forward), at(1, 2))
	if want := "8 shares of 1/64: 2 land, 6 fall."; got.Sentence != want || len(got.Shares) != 8 {
		t.Errorf("got %+v, want %q", got, want)
	}
}

func TestJudgeGuess(t *testing.T) {
	p := engine.Classic(3, 2, 0, 0)
	w := Explain(frameAt(p, 1, batch.Forward), frameAt(p, 2, batch.Forward), at(0, 0))
	for _, c := range []struct {
		guess string
		want  Verdict
		words string
	}{
		{"1/32", Right, "1/32"},
		{"2/64", Right, ""},
		{"3.125%", Right, ""},
		{"0.031", Right, ""},
		{"0.03", TooFewDigits, ""},
		{"0", Wrong, ""},
		{"0.0", Wrong, ""},
		{"1/4", Wrong, "only a share"},
		{"1/64", Wrong, "2 squares feed"},
		{"NaN", Wrong, "from 0 to 1"},
	} {
		if got := JudgeGuess(must(notation.ParseClaim(c.guess)), w); got.Verdict != c.want || !strings.Contains(got.Sentence, c.words) {
			t.Errorf("%s: %+v", c.guess, got)
		}
	}
}

func TestSteppingThroughAMove(t *testing.T) {
	s := must(NewStepper(frameAt(engine.Classic(3, 2, 0, 0), 1, batch.Forward).Frame))
	for i, want := range map[int][2]string{
		0:  {"next = a grid", "Move 2 begins with an empty next grid."},
		1:  {"share =", "(1,2) holds 1/8, so each of its 8 leaps carries 1/64."},
		2:  {"lost", "The leap to (-1,1) leaves the board: 1/64 is lost."},
		11: {"+= share", "The leap to (0,0) adds 1/64 there, making 1/32."},
		19: {"now = next", "Move 2 is done, and 3/16 has fallen in it. The next grid becomes the current one."},
	} {
		if got := s.At(i); got.Sentence != want[1] || !strings.Contains(Pseudocode()[got.Line], want[0]) {
			t.Errorf("step %d: line %d, %q", i, got.Line, got.Sentence)
		}
	}
	if s.Len() != 20 || s.Next(10, at(0, 0)).Exact.String() != "1/64" {
		t.Errorf("%d steps, and %v on the corner before the second share", s.Len(), s.Next(10, at(0, 0)))
	}
	_, err := NewStepper(must(engine.Start(engine.Classic(51, 1, 0, 0))))
	wantRefusal(t, err, "up to 50×50, not 51×51")
}

func TestTheLastStepLeavesTheNextFrame(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		p := drawClassic(r, 8, 20)
		p.Moves++
		s, next := must(NewStepper(frameAt(p, p.Moves-1, batch.Forward).Frame)), frameAt(p, p.Moves, batch.Forward)
		for square := range squaresOf(wholeBoard(p)) {
			want, _ := next.Exact.At(square).Rat().Float64()
			if got := s.Next(s.Len()-1, square).Chance.Float64(); math.Abs(got-want) > 1e-13*want {
				r.Errorf("%v holds %v, want %v", square, got, want)
			}
		}
	})
}

func TestManyTermsAreAddedUpFirst(t *testing.T) {
	p := engine.Classic(5, 2, 2, 2) // all eight leaps come back to the centre
	w := Explain(frameAt(p, 1, batch.Forward), frameAt(p, 2, batch.Forward), at(2, 2))
	if got := w.Brief(); got != "Their sum: 1 / 8 = 1/8" {
		t.Errorf("%s, for %s", got, w)
	}
}

func TestAnEmptySquareOfTheOtherColourSaysSo(t *testing.T) {
	p := engine.Classic(8, 2, 0, 0)
	for square, want := range map[engine.Square]bool{at(1, 2): true, at(7, 7): false} {
		if got := Explain(frameAt(p, 1, batch.Forward), frameAt(p, 2, batch.Forward), square).Sentence; strings.Contains(got, "colour") != want {
			t.Errorf("%v: %s", square, got)
		}
	}
}
