package stencil

// IsSmall reports whether so many moves on a board suit [SmallOnBoard]: the board
// is one band, and the counts need no rescaling.
func IsSmall(rules Rules, moves int) bool {
	var p Layout
	p.shape(rules, Tuning{})
	return p.bands == 1 && moves*rules.bitsPerMove() < ceilingBits-floorBits
}

// SmallOnBoard returns the count left after so many moves on a small board with
// no holes or targets under [Fall], bit for bit as a [Run] would. It makes no
// patches and no tallies, which on such a board cost more than the moves do.
func SmallOnBoard(rules Rules, moves int) (count float64, scale Scale) {
	var p Layout
	p.shape(rules, Tuning{}.withDefaults(0))
	p.sortLeaps()
	size, end := p.cells(), p.margin+p.span
	cells := make([]float64, 2*size+p.scratchCells())
	src, dst, scratch := cells[:size], cells[size:2*size], cells[2*size:]
	offsets := [2][]int{p.offsets(0), p.offsets(1)}

	scale = newScale(floorBits)
	src[p.place(rules.Start)>>p.shift] = scale.certainty()
	for move := 1; move <= moves; move++ {
		parity := p.parity(move)
		p.gather(dst[p.margin:end], src, p.margin, offsets[parity], scratch)
		p.clearPadding(dst[:end], parity)
		scale.move(len(rules.Leaps))
		src, dst = dst, src
	}
	return p.tuning.Kernel.sumCells(src[p.margin:end]), scale
}

// clearPadding empties the cells after each row, and all those after the last.
func (p *Layout) clearPadding(cells []float64, parity int) {
	shift, width := p.shift&1, p.width
	first, gap := p.place(Point{0, p.rules.Columns})+shift-parity, width-p.rules.Columns
	for range p.rules.Rows - 1 {
		for cell := first >> shift; cell < (first+gap)>>shift; cell++ {
			cells[cell] = 0
		}
		first += width
	}
	clear(cells[first>>shift:])
}
