package state

import (
	"strings"
	"testing"

	"knightwalk/engine"
	"knightwalk/gui/internal/lesson/diagnose"
)

func TestTheCheckerRepliesToEachKindOfText(t *testing.T) {
	s := drive(t, Settings{}, engine.Classic(3, 2, 0, 0))
	checker := s.NewChecker(func() {})
	reply := func(check func(string), text string) *Reply {
		check(text)
		s.until("there is a reply", func() bool { return checker.Reply != nil })
		return checker.Reply
	}
	// The first is asked for before the right answer is in.
	if d := reply(checker.CheckAnswer, "1/4").Diagnosis; d == nil || d.Verdict != diagnose.Wrong || len(d.Suspects) == 0 {
		t.Errorf("1/4: %+v", d)
	}
	if d := reply(checker.CheckOutput, "0.0625\n").Diagnosis; d == nil || d.Verdict != diagnose.Right {
		t.Errorf("0.0625: %+v", d)
	}
	if r := reply(checker.CheckAnswer, "Time Limit Exceeded"); r.Advice == "" || r.Err != nil {
		t.Errorf("a complaint: %+v", r)
	}
	if r := reply(checker.CheckAnswer, "about half"); r.Err == nil {
		t.Errorf("no number: %+v", r)
	}
	r := reply(checker.CheckOutput, "1 0 0\n0 0 0\n0 0 0\n\n0 0 0\n0 0 0.125\n0 0 0\n")
	if c := r.Comparison; c == nil || c.Move != 1 || len(c.Differences) != 1 || c.Differences[0].Square != (engine.Square{Row: 2, Column: 1}) {
		t.Fatalf("grids: %+v", r)
	}
	if got := r.Right.Value(engine.Square{Row: 2, Column: 1}).Decimal(4).String(); !strings.HasPrefix(got, "0.125") {
		t.Errorf("the right grid holds %s on (2,1)", got)
	}
}

func TestAReplyGoesWithItsProblem(t *testing.T) {
	s := drive(t, Settings{}, engine.Classic(3, 2, 0, 0))
	checker := s.NewChecker(func() {})
	checker.CheckAnswer("0.0625")
	s.until("there is a reply", func() bool { return checker.Reply != nil })
	if s.enter(8, 3, 0, 0); checker.Reply != nil {
		t.Error("the reply outlived its problem")
	}
	checker.CheckAnswer("0.125")
	if s.enter(5, 3, 0, 0); checker.Busy() {
		t.Error("an answer to one problem is being checked against the next")
	}
}
