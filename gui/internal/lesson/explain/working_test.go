package explain

import (
	"math"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"knightwalk/engine"
	"knightwalk/gui/internal/lesson/area"
	"knightwalk/gui/internal/lesson/lessontest"
	"knightwalk/gui/internal/lesson/methods"
	"knightwalk/gui/internal/result"
)

func TestWorkingIsWrittenWithTheRealNumbers(t *testing.T) {
	small := engine.Classic(3, 2, 0, 0)
	for _, c := range []struct {
		p         engine.Problem
		move      int
		direction result.Direction
		square    engine.Square
		want      string
	}{
		{small, 0, result.Forward, lessontest.At(0, 0), "1"},
		{small, 1, result.Forward, lessontest.At(1, 2), "1 / 8 = 1/8"},
		{small, 2, result.Forward, lessontest.At(0, 0), "(1/8 + 1/8) / 8 = 1/32"},
		{small, 2, result.Forward, lessontest.At(0, 2), "(1/8) / 8 = 1/64"},
		{small, 2, result.Forward, lessontest.At(1, 1), "0"},
		{small, 2, result.Backward, lessontest.At(0, 0), "(1/4 + 1/4) / 8 = 1/16"},
		{lessontest.WithEdge(small, engine.Stay), 2, result.Forward, lessontest.At(0, 0), "(1/8 + 1/8 + 6 × 3/4) / 8 = 19/32"},
		// On 4×4, (0,1) leads to (1,3), (2,0) and (2,2), which have 3, 3 and 4 leaps.
		{lessontest.WithEdge(engine.Classic(4, 2, 0, 1), engine.Legal), 2, result.Forward, lessontest.At(0, 1), "(1/3) / 3 + (1/3) / 3 + (1/3) / 4 = 11/36"},
	} {
		w := Square(lessontest.FrameAt(c.p, max(0, c.move-1), c.direction), lessontest.FrameAt(c.p, c.move, c.direction), c.square)
		if w.String() != c.want || w.Sentence == "" {
			t.Errorf("%v at move %d: %q (%s), want %q", c.square, c.move, w, w.Sentence, c.want)
		}
	}
}

func TestRoundedWorkingNeverClaimsEquality(t *testing.T) {
	p := engine.Classic(8, 5000, 0, 0)
	if got := Square(lessontest.FrameAt(p, 4999, result.Forward), lessontest.FrameAt(p, 5000, result.Forward), lessontest.At(0, 0)).String(); !strings.Contains(got, ") / 8 ≈ ") || !strings.Contains(got, "e-62") {
		t.Error(got)
	}
}

func TestTermsAndSharesAddUpUnderAnyRules(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		p, direction := lessontest.DrawAny(r), rapid.SampledFrom(result.Directions()).Draw(r, "direction")
		backward := direction == result.Backward
		before, now := lessontest.FrameAt(p, p.Moves-1, direction), lessontest.FrameAt(p, p.Moves, direction)
		received := map[engine.Square]*big.Rat{}
		for s := range area.Squares(area.Grown(area.Board(p), 2)) {
			received[s] = new(big.Rat)
		}
		for s := range area.Squares(area.Board(p)) {
			for _, share := range Onward(before, s).Shares {
				if backward || goesOn(share.Outcome) {
					received[share.To].Add(received[share.To], share.Value.Exact)
				}
			}
		}
		for s := range area.Squares(area.Board(p)) {
			w, want := Square(before, now, s), now.Exact.At(s).Rat()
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
	got := Onward(lessontest.FrameAt(engine.Classic(3, 2, 0, 0), 1, result.Forward), lessontest.At(1, 2))
	if want := "8 shares of 1/64: 2 land, 6 fall."; got.Sentence != want || len(got.Shares) != 8 {
		t.Errorf("got %+v, want %q", got, want)
	}
}

func TestSteppingThroughAMove(t *testing.T) {
	s := lessontest.Must(methods.NewStepper(lessontest.FrameAt(engine.Classic(3, 2, 0, 0), 1, result.Forward).Frame))
	for i, want := range map[int][2]string{
		0:  {"next = a grid", "Move 2 begins with an empty next grid."},
		1:  {"share =", "(1,2) holds 1/8, so each of its 8 leaps carries 1/64."},
		2:  {"lost", "The leap to (-1,1) leaves the board: 1/64 is lost."},
		11: {"+= share", "The leap to (0,0) adds 1/64 there, making 1/32."},
		19: {"now = next", "Move 2 is done, and 3/16 has fallen in it. The next grid becomes the current one."},
	} {
		if got := s.At(i); got.Sentence != want[1] || !strings.Contains(methods.Pseudocode()[got.Line], want[0]) {
			t.Errorf("step %d: line %d, %q", i, got.Line, got.Sentence)
		}
	}
	if s.Len() != 20 || s.Next(10, lessontest.At(0, 0)).Exact.String() != "1/64" {
		t.Errorf("%d steps, and %v on the corner before the second share", s.Len(), s.Next(10, lessontest.At(0, 0)))
	}
	_, err := methods.NewStepper(lessontest.Must(engine.Start(engine.Classic(51, 1, 0, 0))))
	lessontest.WantRefusal(t, err, "up to 50×50, not 51×51")
}

func TestTheLastStepLeavesTheNextFrame(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		p := lessontest.DrawClassic(r, 8, 20)
		p.Moves++
		s, next := lessontest.Must(methods.NewStepper(lessontest.FrameAt(p, p.Moves-1, result.Forward).Frame)), lessontest.FrameAt(p, p.Moves, result.Forward)
		for square := range area.Squares(area.Board(p)) {
			want, _ := next.Exact.At(square).Rat().Float64()
			if got := s.Next(s.Len()-1, square).Chance.Float64(); math.Abs(got-want) > 1e-13*want {
				r.Errorf("%v holds %v, want %v", square, got, want)
			}
		}
	})
}

func TestManyTermsAreAddedUpFirst(t *testing.T) {
	p := engine.Classic(5, 2, 2, 2) // all eight leaps come back to the centre
	w := Square(lessontest.FrameAt(p, 1, result.Forward), lessontest.FrameAt(p, 2, result.Forward), lessontest.At(2, 2))
	if got := w.Brief(); got != "Their sum: 1 / 8 = 1/8" {
		t.Errorf("%s, for %s", got, w)
	}
}

func TestAnEmptySquareOfTheOtherColourSaysSo(t *testing.T) {
	p := engine.Classic(8, 2, 0, 0)
	for square, want := range map[engine.Square]bool{lessontest.At(1, 2): true, lessontest.At(7, 7): false} {
		if got := Square(lessontest.FrameAt(p, 1, result.Forward), lessontest.FrameAt(p, 2, result.Forward), square).Sentence; strings.Contains(got, "colour") != want {
			t.Errorf("%v: %s", square, got)
		}
	}
}
