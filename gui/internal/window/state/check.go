package state

import (
	"context"
	"strings"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/lesson/diagnose"
	"knightwalk/gui/internal/parse"
	"knightwalk/gui/internal/result"
)

// A Reply is what the window has to say about a learner's result. One of Err,
// Advice, Diagnosis and Comparison is set.
type Reply struct {
	Err    error  // the text could not be read
	Advice string // the text was a judge's complaint about time or memory

	Claim     parse.Claim
	Answer    format.Number
	Diagnosis *diagnose.Diagnosis

	Comparison *diagnose.Comparison
	Right      result.Frame // the move that a comparison of grids is about
}

// A Checker replies to what a learner's program gave for the problem on show.
type Checker struct {
	// Reply is nil until there is one for the last text.
	Reply *Reply

	session *Session
	problem engine.Problem // that the reply is about
	task    *Task
	changed func()
	waiting func() // for the right answer to be in
}

// NewChecker returns a checker that calls changed whenever its Reply or the
// problem does.
func (s *Session) NewChecker(changed func()) *Checker {
	c := &Checker{session: s, problem: s.result.Problem, task: s.NewTask(), changed: changed}
	s.Listen(ProblemChanged, c.follow)
	s.Listen(ResultChanged|ProgressChanged, c.resume)
	return c
}

// Busy reports whether a reply is on its way.
func (c *Checker) Busy() bool { return c.Reply == nil && (c.waiting != nil || c.task.Running()) }

// Clear forgets the reply, and stops work on one.
func (c *Checker) Clear() {
	c.task.Cancel()
	c.Reply, c.waiting = nil, nil
	c.changed()
}

// follow lets a reply go with its problem.
func (c *Checker) follow() {
	if p := c.session.result.Problem; !p.Equal(c.problem) {
		c.problem = p
		c.Clear()
	}
}

// CheckAnswer replies to one number, or to a judge's complaint.
func (c *Checker) CheckAnswer(text string) {
	claim, err := parse.ParseClaim(text)
	if c.begin(text, err) {
		return
	}
	c.waiting = func() {
		r := c.session.result
		p, answer, answered := r.Problem, r.Answer(), r.Answered()
		c.work(func(ctx context.Context) (Reply, error) {
			if !answered { // the run was cancelled
				totals, err := engine.Solve(ctx, p)
				if err != nil {
					return Reply{}, err
				}
				answer = format.TotalsOf(totals, p, p.Moves).Answer
			}
			diagnosis, err := diagnose.Diagnose(ctx, p, claim, answer)
			return Reply{Claim: claim, Answer: answer, Diagnosis: &diagnosis}, err
		})
	}
	c.resume()
	c.changed()
}

// CheckOutput replies to what a program printed: a total or a grid for each move.
func (c *Checker) CheckOutput(text string) {
	if _, err := parse.ParseClaim(text); err == nil && !strings.Contains(text, ",") {
		c.CheckAnswer(text)
		return
	}
	if c.begin(text, nil) {
		return
	}
	p := c.session.result.Problem
	c.work(func(ctx context.Context) (Reply, error) { return compare(ctx, p, text) })
	c.changed()
}

// begin starts on a new text, and reports whether it needed no work.
func (c *Checker) begin(text string, unreadable error) bool {
	c.Clear()
	reply := &Reply{}
	var complaint bool
	if reply.Advice, complaint = diagnose.LimitExceeded(text); !complaint {
		if reply.Err = unreadable; unreadable == nil {
			return false
		}
	}
	c.Reply = reply
	c.changed()
	return true
}

// resume goes on once the right answer is in, exact unless that is slow.
func (c *Checker) resume() {
	r := c.session.result
	if waiting := c.waiting; waiting != nil && (!r.Working() || r.Answered() && r.IsSlow()) {
		c.waiting = nil
		waiting()
	}
}

func (c *Checker) work(reply func(context.Context) (Reply, error)) {
	c.task.Start(func(ctx context.Context, deliver func(func())) {
		r, err := reply(ctx)
		if err != nil {
			r = Reply{Err: err}
		}
		deliver(func() {
			c.Reply = &r
			c.changed()
		})
	})
}

func compare(ctx context.Context, p engine.Problem, text string) (Reply, error) {
	comparison, err := diagnose.Compare(ctx, p, text)
	reply := Reply{Comparison: &comparison}
	if err != nil || !comparison.Grids {
		return reply, err
	}
	p.Moves = comparison.Move
	frame, err := result.LastFrame(ctx, p, comparison.Direction)
	if err == nil {
		reply.Right, err = frame.WithQuickExact(ctx)
	}
	return reply, err
}
