package stencil

// moveBand makes one move on one band: a plain sum, and then the patches.
func (r *Run) moveBand(l *level, band, worker int) {
	if band < l.from || band >= l.to {
		return
	}
	p := r.plan
	from := p.margin + band*p.band
	to := min(from+p.band, p.margin+p.span)
	r.gatherReached(l, from, to, worker)
	if p.rules.Backward {
		r.mendBackward(l, band, l.dst[from:to])
		if start := p.place(p.rules.Start); start >= from && start < to {
			l.tally.Start = p.read(l.dst, r.grid.held, l.move, start)
		}
	} else {
		r.mendForward(l, band, l.dst[from:to])
	}
	if cell := r.watched >> p.shift; cell >= from && cell < to {
		l.tally.Watched = p.read(l.dst, r.grid.held, l.move, r.watched)
	}
}

// gatherReached gathers the cells in [from, to), leaving out long stretches
// that the walk cannot have reached. Those are still 0.
func (r *Run) gatherReached(l *level, from, to, worker int) {
	const leastSaving = 128 // columns; to leave out fewer is not worth a call a row
	p, move, start := r.plan, l.move, r.plan.rules.Start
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
	p, k := r.plan, r.plan.tuning.Kernel
	offsets := l.now.offsets
	if p.shift == 1 && p.reach == 2 && len(offsets) == 8 { // only the knight is all three
		k.knight(l.dst[from:to], l.src, from, offsets)
		return
	}
	if len(offsets) > 8 && r.scratch[worker] == nil {
		const halvings = 3 // from 64 leaps to 8
		r.scratch[worker] = make([]float64, halvings*min(p.band, p.span))
	}
	k.gather(l.dst[from:to], l.src, from, offsets, r.scratch[worker])
}

// mendForward empties what is not an open square, adds what stood still, and
// takes the band's sums.
func (r *Run) mendForward(l *level, band int, cells []float64) {
	k, was, now := r.plan.tuning.Kernel, l.was, l.now
	sums := &l.sums[band]
	sums.Fallen = k.sumProducts(l.src, was.falls.in(band))
	sums.Arrived = k.sumProducts(l.src, was.arrives.in(band))
	if ps := now.keep.in(band); len(ps) > 0 {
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

// mendBackward completes each square's average over its steps, in which a leap
// onto a target counts as certainty.
func (r *Run) mendBackward(l *level, band int, cells []float64) {
	k, c := r.plan.tuning.Kernel, l.now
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
		held := r.grid.held[(int(c.targets.starts[band])+n)*lanes:]
		for i, stays := range ps.factors {
			if stays >= 0 { // a target
				held[i] = l.dst[ps.cell+i] + float64(stays*held[i])
			}
		}
	}
	if ps := c.keep.in(band); len(ps) > 0 {
		k.multiply(l.dst, ps)
	}
	if l.totalled {
		l.sums[band].OnBoard = k.sumCells(cells)
	}
}
