package stencil

// moveBand makes one move on one band: a plain sum, and then the patches.
func (r *Run) moveBand(l *level, band, worker int) {
	if band < l.from || band >= l.to {
		return
	}
	p := r.layout
	from := p.margin + band*p.band
	to := min(from+p.band, p.margin+p.span)
	r.gatherReached(l, from, to, worker)
	if p.rules.Backward {
		r.correctBackward(l, band, l.dst[from:to])
		if start := p.place(p.rules.Start); start >= from && start < to {
			l.tally.Start = p.read(l.dst, r.grid.onTargets, l.move, start)
		}
	} else {
		r.correctForward(l, band, l.dst[from:to])
	}
	if cell := r.watched >> p.shift; cell >= from && cell < to {
		l.tally.Watched = p.read(l.dst, r.grid.onTargets, l.move, r.watched)
	}
}

// gatherReached gathers the cells in [from, to), leaving out long stretches
// that the walk cannot have reached. Those are still 0.
func (r *Run) gatherReached(l *level, from, to, worker int) {
	const leastSaving = 128 // columns; to leave out fewer is not worth a call a row
	p, move, start := r.layout, l.move, r.layout.rules.Start
	if !p.spreads() || move*p.reach > p.rules.Rows+p.width || p.width <= leastSaving {
		r.gather(l, from, to, worker)
		return
	}
	top, bottom := p.rowOf(from), min(p.rowOf(to), p.rules.Rows-1)
	if left, right := p.liveColumns(move, max(start.Row-top, bottom-start.Row)); right-left > p.width-leastSaving {
		r.gather(l, from, to, worker)
		return
	}
	for row := top; row <= bottom; row++ {
		left, right := p.liveColumns(move, abs(row-start.Row))
		first := p.place(Point{row, 0})
		left = max(from, (first+left)>>p.shift&^(lanes-1))
		right = min(to, (first+right)>>p.shift&^(lanes-1)+lanes)
		if left < right {
			r.gather(l, left, right, worker)
		}
	}
}

func (r *Run) gather(l *level, from, to, worker int) {
	if n := r.layout.scratchCells(); len(r.scratch[worker]) < n {
		r.scratch[worker] = make([]float64, n)
	}
	r.layout.gather(l.dst[from:to], l.src, from, l.now.offsets, r.scratch[worker])
}

func (p *Layout) gather(dst, src []float64, cell int, offsets []int, scratch []float64) {
	if p.shift == 1 && p.reach == 2 && len(offsets) == 8 { // only the knight is all three
		p.tuning.Kernel.knight(dst, src, cell, offsets)
		return
	}
	p.tuning.Kernel.gather(dst, src, cell, offsets, scratch)
}

// scratchCells returns the room that gathering a band needs.
func (p *Layout) scratchCells() int {
	const halvings = 3 // from 64 leaps to 8
	if len(p.rules.Leaps) <= 8 {
		return 0
	}
	return halvings * min(p.band, p.span)
}

// correctForward empties what is not an open square, adds what stood still, and
// takes the band's sums.
func (r *Run) correctForward(l *level, band int, cells []float64) {
	k, was, now := r.layout.tuning.Kernel, l.was, l.now
	sums := &l.sums[band]
	sums.Fallen = k.sumProducts(l.src, was.falls.in(band))
	sums.Arrived = k.sumProducts(l.src, was.arrives.in(band))
	if ps := now.clears.in(band); len(ps) > 0 {
		k.multiply(l.dst, ps)
	}
	if ps := now.stays.in(band); len(ps) > 0 {
		k.addProduct(l.dst, l.src, ps)
	}
	if l.totalled {
		sums.OnBoard = k.sumCells(cells)
	}
	if ps := now.weights.in(band); len(ps) > 0 {
		k.multiply(l.dst, ps)
	}
}

// correctBackward completes each square's average over its steps, in which a leap
// onto a target counts as certainty.
func (r *Run) correctBackward(l *level, band int, cells []float64) {
	k, c := r.layout.tuning.Kernel, l.now
	if ps := c.stays.in(band); len(ps) > 0 {
		k.addProduct(l.dst, l.src, ps)
	}
	for _, ps := range c.arrives.in(band) {
		for i, leaps := range ps.factors {
			l.dst[ps.cell+i] += float64(leaps * l.certainty)
		}
	}
	if ps := c.weights.in(band); len(ps) > 0 {
		k.multiply(l.dst, ps)
	}
	for n, ps := range c.targets.in(band) {
		onTargets := r.grid.onTargets[(int(c.targets.starts[band])+n)*lanes:]
		for i, stays := range ps.factors {
			if stays >= 0 { // a target
				onTargets[i] = l.dst[ps.cell+i] + float64(stays*onTargets[i])
			}
		}
	}
	if ps := c.clears.in(band); len(ps) > 0 {
		k.multiply(l.dst, ps)
	}
	if l.totalled {
		l.sums[band].OnBoard = k.sumCells(cells)
	}
}
