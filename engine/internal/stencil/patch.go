package stencil

// A patch gives a factor to each of a few cells in a row.
type patch struct {
	cell    int // the first; a multiple of lanes
	factors [lanes]float64
}

// patches are the factors of one kind that a board needs, in order. Far from
// any edge, hole or target it needs none.
type patches struct {
	all    []patch
	starts []int32 // where each band's patches begin, and the last band's end
}

func (ps *patches) in(band int) []patch {
	if ps.all == nil {
		return nil
	}
	return ps.all[ps.starts[band]:ps.starts[band+1]]
}

// A cellCopy fills a cell of padding from the opposite edge.
type cellCopy struct{ to, from int32 }

func (p *Plan) newColour(parity int) colour {
	c := colour{offsets: make([]int, len(p.rules.Leaps))}
	for n, leap := range p.rules.Leaps {
		c.offsets[n] = (parity + leap.Row*p.width + leap.Column) >> p.shift
	}
	p.addPatches(&c, parity)
	if p.rules.Edge == Wrap {
		for pad, square := range p.wrapped() {
			if pad&p.shift == parity {
				c.copies = append(c.copies, cellCopy{int32(pad >> p.shift), int32(square >> p.shift)})
			}
		}
	}
	return c
}

func (p *Plan) addPatches(c *colour, parity int) {
	// onSquares marks the places with a count that are not void.
	onSquares := func(counts []byte) func(int) uint64 {
		return func(i int) uint64 { return eightBytes(counts, i) &^ (eightBytes(p.void, i) * 0xff) }
	}
	closed := func(i int) uint64 {
		if p.target == nil {
			return eightBytes(p.void, i)
		}
		return eightBytes(p.void, i) | eightBytes(p.target, i)
	}
	blocked := onSquares(p.blocked)
	c.keep = p.newPatches(parity, closed, 1, func(int) float64 { return 0 })
	if !p.loses() && p.shift == 0 { // on half a board, no piece is ever where it would stay
		c.stays = p.newPatches(parity, blocked, 0, func(i int) float64 { return float64(p.staying(i)) })
	}
	if p.loses() && !p.rules.Backward {
		c.falls = p.newPatches(parity, blocked, 0, func(i int) float64 { return float64(p.blocked[i]) })
	}
	if p.rules.Edge == Legal {
		c.weights = p.newPatches(parity, blocked, 1, p.weight)
	}
	if p.target != nil {
		c.arrives = p.newPatches(parity, onSquares(p.arrives), 0, func(i int) float64 { return float64(p.arrives[i]) })
	}
	if p.target != nil && p.rules.Backward {
		c.targets = p.newPatches(parity, onSquares(p.target), -1, func(i int) float64 { return float64(p.staying(i)) })
	}
}

// newPatches covers the cells of one parity whose factor is not the usual one.
// It asks for the factor only where marks, which gives a byte for each of eight
// places from the one given, is not 0.
func (p *Plan) newPatches(parity int, marks func(place int) uint64, usual float64, factor func(place int) float64) patches {
	cells := p.markedCells(parity, marks)
	if len(cells) == 0 {
		return patches{}
	}
	ps := patches{all: make([]patch, 0, len(cells)), starts: make([]int32, p.bands()+1)}
	for _, cell := range cells {
		next, needed := patch{cell: int(cell)}, false
		first := int(cell) << p.shift
		words := [2]uint64{marks(first), marks(first + 8*p.shift)}
		for lane := range lanes {
			next.factors[lane] = usual
			if i := lane<<p.shift + parity; byte(words[i/8]>>(i%8*8)) != 0 {
				next.factors[lane] = factor(first + i)
				needed = needed || next.factors[lane] != usual
			}
		}
		if needed {
			ps.all = append(ps.all, next)
			ps.starts[(next.cell-p.margin)/p.band+1]++
		}
	}
	for band := range p.bands() {
		ps.starts[band+1] += ps.starts[band]
	}
	return ps
}

// markedCells returns the first cell of each group of lanes that has a mark.
func (p *Plan) markedCells(parity int, marks func(place int) uint64) []int32 {
	cells := make([]int32, 0, 2*p.rules.Rows)
	for cell := p.margin; cell < p.margin+p.span; cell += lanes {
		word := marks(cell << p.shift)
		if p.shift == 1 {
			word = (word | marks(2*cell+8)) & (0x00ff00ff00ff00ff << (8 * parity))
		}
		if word != 0 {
			cells = append(cells, int32(cell))
		}
	}
	return cells
}
