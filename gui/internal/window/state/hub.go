package state

import (
	"context"
	"sync"
	"time"
)

// A Change is a set of the things in a session that can change.
type Change uint

// What can change.
const (
	DraftChanged      Change = 1 << iota // the form, or why a tool was refused
	ProblemChanged                       // a new run has begun
	ResultChanged                        // its answer or status
	ProgressChanged                      // how far it has got
	PositionChanged                      // the playhead, which moves on every tick
	SceneChanged                         // the frames on show
	SelectionChanged                     // the inspected square
	ViewChanged                          // the view, presenting or concealing
	LongRunChanged                       // the long run, or the headline
	SettingsChanged                      // the user's choices
	ComparisonChanged                    // the curves or the pair of the view Compare
)

type listener struct {
	changes Change
	call    func()
}

// hub connects the parts of a session to its listeners and its workers.
type hub struct {
	post      func(func())
	listeners []listener
	life      context.Context
	end       context.CancelFunc
	workers   sync.WaitGroup
}

func newHub(post func(func())) *hub {
	h := &hub{post: post}
	h.life, h.end = context.WithCancel(context.Background())
	return h
}

// Listen calls a function now, and after each of the changes for as long as
// the session lasts.
func (h *hub) Listen(changes Change, call func()) {
	h.listeners = append(h.listeners, listener{changes, call})
	call()
}

func (h *hub) notify(change Change) {
	for _, l := range h.listeners {
		if l.changes&change != 0 {
			l.call()
		}
	}
}

// Close cancels all work and waits until it has stopped.
func (h *hub) Close() {
	h.end()
	h.workers.Wait()
}

// A Task does one piece of work at a time, off the session's goroutine.
type Task struct {
	hub    *hub
	cancel context.CancelFunc // nil when idle
}

// NewTask returns an idle task, which ends with the session.
func (h *hub) NewTask() *Task { return &Task{hub: h} }

// Start cancels the work in hand and begins another. The work must not touch
// the session, except in functions that it gives to deliver. Those run on the
// session's goroutine, and never after the work was cancelled or replaced.
func (t *Task) Start(work func(ctx context.Context, deliver func(func()))) {
	t.Cancel()
	ctx, cancel := context.WithCancel(t.hub.life)
	t.cancel = cancel
	deliver := func(apply func()) {
		if ctx.Err() != nil {
			return
		}
		t.hub.post(func() {
			if ctx.Err() == nil {
				apply()
			}
		})
	}
	t.hub.workers.Go(func() {
		work(ctx, deliver)
		deliver(t.Cancel)
	})
}

// After cancels the work in hand, and calls a function after a delay.
func (t *Task) After(delay time.Duration, call func()) {
	t.Start(func(ctx context.Context, deliver func(func())) {
		if Wait(ctx, delay) {
			deliver(call)
		}
	})
}

// Wait lets some time pass in a task's work, and reports whether the work is
// still wanted.
func Wait(ctx context.Context, delay time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(delay):
		return true
	}
}

// Running reports whether work is in hand.
func (t *Task) Running() bool { return t.cancel != nil }

// Cancel ends the work in hand, if any.
func (t *Task) Cancel() {
	if t.cancel != nil {
		t.cancel()
		t.cancel = nil
	}
}
