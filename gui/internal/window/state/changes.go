package state

import (
	"context"
	"sync"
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

// notifier connects the parts of a session to its listeners and its workers.
type notifier struct {
	post      func(func())
	listeners []listener
	life      context.Context
	end       context.CancelFunc
	workers   sync.WaitGroup
}

func newNotifier(post func(func())) *notifier {
	n := &notifier{post: post}
	n.life, n.end = context.WithCancel(context.Background())
	return n
}

// Listen calls a function now, and after each of the changes for as long as
// the session lasts.
func (n *notifier) Listen(changes Change, call func()) {
	n.listeners = append(n.listeners, listener{changes, call})
	call()
}

func (n *notifier) notify(change Change) {
	for _, l := range n.listeners {
		if l.changes&change != 0 {
			l.call()
		}
	}
}

// Close cancels all work and waits until it has stopped.
func (n *notifier) Close() {
	n.end()
	n.workers.Wait()
}
