package stencil

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// A worker with nothing to do looks for news so many times, then lets other
// goroutines run, and after so long at that goes to sleep. Waking it can cost
// as much as a whole pass, but on a busy machine it may be keeping a core from
// the very worker that it waits for.
const (
	spins    = 8192
	patience = 25 * time.Microsecond
)

// A crew is the goroutines that share a run's work. A move on a middling board
// takes microseconds, too little to start or wake a goroutine for, so they stay
// awake for a moment between jobs.
type crew struct {
	job     func(worker int)
	offers  []offer
	pending atomic.Int32 // shares not yet finished
	over    atomic.Bool

	sleepers atomic.Int32
	mutex    sync.Mutex
	news     *sync.Cond
	helpers  sync.WaitGroup
}

// An offer is a share of a job that nobody has taken yet.
type offer struct {
	open atomic.Bool
	_    [124]byte // keeps each on a cache line of its own
}

// newCrew starts one goroutine fewer than size: the caller is worker 0.
func newCrew(size int) *crew {
	c := &crew{offers: make([]offer, size)}
	c.news = sync.NewCond(&c.mutex)
	for worker := 1; worker < size; worker++ {
		c.helpers.Go(func() {
			for !c.over.Load() {
				c.await(func() bool { return c.offers[worker].open.Load() || c.over.Load() })
				c.take(worker)
			}
		})
	}
	return c
}

// do runs job for each of so many workers. The caller takes over any share that
// has not been begun when its own is done, so a busy machine holds nothing up.
func (c *crew) do(workers int, job func(worker int)) {
	c.job = job
	c.pending.Store(int32(workers - 1))
	for worker := 1; worker < workers; worker++ {
		c.offers[worker].open.Store(true)
	}
	c.announce()
	job(0)
	for worker := 1; worker < workers && c.pending.Load() > 0; worker++ {
		c.take(worker)
	}
	c.await(func() bool { return c.pending.Load() == 0 })
}

func (c *crew) take(worker int) {
	if open := &c.offers[worker].open; open.Load() && open.CompareAndSwap(true, false) {
		c.job(worker)
		if c.pending.Add(-1) == 0 {
			c.announce()
		}
	}
}

func (c *crew) dismiss() {
	c.over.Store(true)
	c.announce()
	c.helpers.Wait()
}

func (c *crew) await(ready func() bool) {
	for began := time.Now(); time.Since(began) < patience; runtime.Gosched() {
		for range spins {
			if ready() {
				return
			}
		}
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.sleepers.Add(1)
	for !ready() {
		c.news.Wait()
	}
	c.sleepers.Add(-1)
}

func (c *crew) announce() {
	if c.sleepers.Load() > 0 {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		c.news.Broadcast()
	}
}
