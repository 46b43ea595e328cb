package state

import (
	"context"
	"sync"
	"time"
)

// A Task does one piece of work at a time, off the session's goroutine.
type Task struct {
	notifier *notifier
	cancel   context.CancelFunc // nil when idle
}

// NewTask returns an idle task, which ends with the session.
func (n *notifier) NewTask() *Task { return &Task{notifier: n} }

// Start cancels the work in hand and begins another. The work must not touch
// the session, except in functions that it gives to deliver. Those run on the
// session's goroutine, and never after the work was cancelled or replaced.
func (t *Task) Start(work func(ctx context.Context, deliver func(func()))) {
	t.Cancel()
	ctx, cancel := context.WithCancel(t.notifier.life)
	t.cancel = cancel
	deliver := func(apply func()) {
		if ctx.Err() != nil {
			return
		}
		t.notifier.post(func() {
			if ctx.Err() == nil {
				apply()
			}
		})
	}
	t.notifier.workers.Go(func() {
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

// Batched returns a post function for [New] that hands over all that is waiting
// in one call of post, and nothing once ctx has ended.
//
// A window that is slow to draw takes only about one call between frames, so
// that answers would otherwise queue behind reports of progress.
func Batched(ctx context.Context, post func(func())) func(func()) {
	var mutex sync.Mutex
	var waiting []func()
	drain := func() {
		mutex.Lock()
		calls := waiting
		waiting = nil
		mutex.Unlock()
		for _, call := range calls {
			if ctx.Err() == nil {
				call()
			}
		}
	}
	return func(call func()) {
		mutex.Lock()
		waiting = append(waiting, call)
		first := len(waiting) == 1
		mutex.Unlock()
		if first && ctx.Err() == nil {
			post(drain)
		}
	}
}
