package state

import (
	"testing"

	"knightwalk/engine"
)

func returnToCorner() engine.Problem {
	p := Opening()
	p.Edge, p.Targets = engine.Legal, []engine.Area{{}}
	return p
}

func TestTheLongRunIsComputedOnlyWhenShown(t *testing.T) {
	s := drive(t, Settings{}, returnToCorner())
	if s.fraction(); s.LongRun().Summary != nil || s.analyzing.Running() {
		t.Fatal("the long run was computed unasked")
	}
	s.ShowView(LongRunView)
	s.until("the heatmap is in", func() bool { return s.LongRun().FromEach != nil })
	if o := s.LongRun(); o.ExpectedMoves().Text(6) != "168" || o.Ending != nil || o.Shape != nil {
		t.Errorf("expected moves %s; ending %v, shape %v", o.ExpectedMoves().Text(6), o.Ending, o.Shape)
	}
	before := s.LongRun()
	if s.enter(8, 50, 0, 0); s.LongRun() != before {
		t.Error("another number of moves threw the long run away")
	}
	if s.enter(8, 50, 1, 1); s.LongRun().Summary != nil {
		t.Error("the long run of another start is still on show")
	}
}

func TestTheLongRunRefusesALargeBoardAndCanBeCancelled(t *testing.T) {
	s := drive(t, Settings{}, engine.Classic(201, 1, 0, 0))
	if s.ShowView(LongRunView); s.LongRun().Err == nil || s.analyzing.Running() {
		t.Errorf("201×201: error %v", s.LongRun().Err)
	}
	s.enter(200, 1, 0, 0)
	if !s.CancelWork() || !s.LongRun().Cancelled || s.analyzing.Running() {
		t.Error("Cancel left the long run going")
	}
}

func TestEachHeadline(t *testing.T) {
	s := drive(t, Settings{}, engine.Classic(3, 2, 0, 0))
	s.fraction()
	s.Select(&engine.Square{Column: 2})
	for headline, want := range map[Headline]string{OnBoard: "1 / 16", Arrived: "1 / 16", OnSquare: "1 / 64", ExpectedMoves: "4 / 3"} {
		s.SetHeadline(headline)
		s.until("the fraction is in", func() bool { return s.HeadlineValue().Exact != nil })
		if f := s.HeadlineValue(); f.Exact.Fraction != "= "+want {
			t.Errorf("%s: %s, want %s", f.Question, f.Exact.Fraction, want)
		}
	}
	s.SetHeadline(OnBoard)
	if s.Editor.Load(returnToCorner()); s.HeadlineValue().Question != "Has arrived by move 10" {
		t.Errorf("with a target the card asks %q", s.HeadlineValue().Question)
	}
}

func TestTheHeadlineFollowsTheView(t *testing.T) {
	s := drive(t, Settings{}, engine.Classic(3, 2, 0, 0))
	for _, step := range []struct {
		view View
		want string
	}{{LongRunView, "= 4 / 3"}, {StartsView, "= 1 / 16"}} {
		s.ShowView(step.view)
		s.until("the fraction is in", func() bool { return s.HeadlineValue().Exact != nil })
		if got := s.HeadlineValue().Exact.Fraction; got != step.want {
			t.Errorf("view %d: %s, want %s", step.view, got, step.want)
		}
	}
}

func TestALongFractionIsOfferedAndNotCut(t *testing.T) {
	s := drive(t, Settings{}, engine.Classic(8, 30, 6, 4)) // 8³⁰ has 28 digits
	s.fraction()
	if e := s.HeadlineValue().Exact; e.Fraction != "exact fraction, 28 digits: copy" || e.Paths != "number of paths, 24 digits: copy" {
		t.Errorf("%q and %q", e.Fraction, e.Paths)
	}
}

func TestTheHeadlineOfATargetIsWhatArrivedThere(t *testing.T) {
	p := returnToCorner()
	p.Moves = 2 // two ways out, each with one way back in six
	s := drive(t, Settings{}, p)
	s.fraction()
	s.SetHeadline(OnSquare)
	if f := s.HeadlineValue(); f.Question != "Ends on (0,0) at move 2" || f.Text(6) != "≈ 0.166667" {
		t.Errorf("%s: %s", f.Question, f.Text(6))
	}
}
