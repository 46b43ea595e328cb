package state

import (
	"context"
	"sync"
)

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
