package stencil

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// A worker with nothing to do polls for work so many times, then lets other
// goroutines run, and after so long at that goes to sleep. Waking it can cost
// as much as a whole pass, but on a busy machine it may be keeping a core from
// the very worker that it waits for.
const (
	spins    = 8192
	spinTime = 25 * time.Microsecond
)

// A pool is the goroutines that share a run's work. A move on a middling board
// takes microseconds, too little to start or wake a goroutine for, so they stay
// awake for a moment between jobs.
type pool struct {
	job     func(worker int)
	slots   []slot
	pending atomic.Int32 // shares not yet finished
	closed  atomic.Bool

	sleepers atomic.Int32
	mutex    sync.Mutex
	changed  *sync.Cond
	running  sync.WaitGroup
}

// A slot holds a share of a job that nobody has taken yet.
type slot struct {
	open atomic.Bool
	_    [124]byte // keeps each on a cache line of its own
}

// newPool starts one goroutine fewer than size: the caller is worker 0.
func newPool(size int) *pool {
	p := &pool{slots: make([]slot, size)}
	p.changed = sync.NewCond(&p.mutex)
	for worker := 1; worker < size; worker++ {
		p.running.Go(func() {
			for !p.closed.Load() {
				p.await(func() bool { return p.slots[worker].open.Load() || p.closed.Load() })
				p.take(worker)
			}
		})
	}
	return p
}

// do runs job for each of so many workers. The caller takes over any share that
// has not been begun when its own is done, so a busy machine holds nothing up.
func (p *pool) do(workers int, job func(worker int)) {
	p.job = job
	p.pending.Store(int32(workers - 1))
	for worker := 1; worker < workers; worker++ {
		p.slots[worker].open.Store(true)
	}
	p.wake()
	job(0)
	for worker := 1; worker < workers && p.pending.Load() > 0; worker++ {
		p.take(worker)
	}
	p.await(func() bool { return p.pending.Load() == 0 })
}

func (p *pool) take(worker int) {
	if open := &p.slots[worker].open; open.Load() && open.CompareAndSwap(true, false) {
		p.job(worker)
		if p.pending.Add(-1) == 0 {
			p.wake()
		}
	}
}

func (p *pool) close() {
	p.closed.Store(true)
	p.wake()
	p.running.Wait()
}

func (p *pool) await(ready func() bool) {
	for began := time.Now(); time.Since(began) < spinTime; runtime.Gosched() {
		for range spins {
			if ready() {
				return
			}
		}
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.sleepers.Add(1)
	for !ready() {
		p.changed.Wait()
	}
	p.sleepers.Add(-1)
}

func (p *pool) wake() {
	if p.sleepers.Load() > 0 {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		p.changed.Broadcast()
	}
}
