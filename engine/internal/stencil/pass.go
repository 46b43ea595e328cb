package stencil

import "sync/atomic"

// A level is one move of a pass.
type level struct {
	move      int
	src, dst  []float64
	was, now  *colour // of src, and of dst
	from, to  int     // the bands that the walk may have reached
	totalled  bool    // whether OnBoard is wanted
	certainty float64 // in src; for the backward pass with targets
	sums      []Sums  // for each band
	tally     *Tally
}

// A bandShare is where a worker's bands begin in a pass.
type bandShare struct {
	first int
	spare atomic.Int32 // for an even worker: bands left for it and the next to claim
	_     [116]byte    // keeps each on a cache line of its own
}

// moveBands makes the moves of a pass. A band needs only its two neighbours from the
// move before, so a worker can take its bands through every move while they are
// in its cache, if it does one fewer at each end each time. The wedges left
// between the workers are then filled in the same way:
//
//	move 3   b b A A A A a a a a B B B B b b
//	move 2   b A A A A A A a a B B B B B B b
//	move 1   A A A A A A A A B B B B B B B B
func (r *Run) moveBands() {
	if r.workers == 1 {
		r.wavefront(0, r.from, r.to, 0, 0)
		return
	}
	if r.shares == nil {
		r.shares = make([]bandShare, r.layout.tuning.Workers)
		r.shareJob, r.wedgeJob = r.moveShare, r.moveWedge
	}
	r.own = (r.to - r.from) / r.workers
	if depth := len(r.levels); depth > 1 {
		r.own = 2 * depth
	}
	for worker := 0; worker < r.workers; worker += 2 {
		pair := min(2, r.workers-worker)
		r.shares[worker].spare.Store(int32(r.evenStart(worker+pair) - r.evenStart(worker) - pair*r.own))
	}
	r.share(r.workers, r.shareJob)
	if len(r.levels) > 1 {
		r.share(r.workers, r.wedgeJob)
	}
}

// evenStart returns where a worker's bands would begin if all had equally many.
func (r *Run) evenStart(worker int) int { return r.from + (r.to-r.from)*worker/r.workers }

// moveShare has two workers start from the two ends of their bands and claim
// one after another until they meet. So both finish together, though some bands
// are hardly reached and some cores are slower than others.
func (r *Run) moveShare(worker int) {
	start, step := r.evenStart(worker), 1
	if worker&1 == 1 {
		start, step = r.evenStart(worker+1)-1, -1
	}
	spare, taken := &r.shares[worker&^1].spare, 0
	for ; taken < r.own || spare.Load() > 0 && spare.Add(-1) >= 0; taken++ {
		for t := range min(len(r.levels), taken/2+1) {
			r.moveBand(&r.levels[t], start+step*(taken-t), worker)
		}
	}
	if len(r.levels) > 1 {
		r.shares[worker].first = min(start, start+step*(taken-1))
	}
}

func (r *Run) moveWedge(worker int) {
	if seam := r.shares[worker].first; worker > 0 {
		r.wavefront(worker, seam, seam, -1, 1)
		return
	}
	r.wavefront(0, r.from, r.from, 0, 1)
	r.wavefront(0, r.to, r.to, -1, 0)
}

// wavefront moves the bands in [from, to) at the first level, in a range whose ends
// drift by so much at each level after. A level runs one band behind the last.
func (r *Run) wavefront(worker, from, to, fromDrift, toDrift int) {
	depth := len(r.levels)
	for front := from; front < to+(depth-1)*(toDrift+1); front++ {
		for t := range depth {
			if band := front - t; band >= from+t*fromDrift && band < to+t*toDrift {
				r.moveBand(&r.levels[t], band, worker)
			}
		}
	}
}
