package stencil

import (
	"encoding/binary"
	"iter"
)

// squares describes the board in a byte for each place.
type squares struct {
	noSquare []byte // 1 on holes and padding
	blocked  []byte // leaps that land on a hole or padding
	target   []byte // 1 on targets; nil without any
	arrives  []byte // leaps that land on a target; nil without any
}

// markSquares fills in the layout's squares.
func markSquares[Kind ~uint8](p *Layout, kinds []Kind) {
	rows, columns := p.rules.Rows, p.rules.Columns
	p.squares = squares{noSquare: make([]byte, p.cells()<<p.shift)}
	for r := range rows {
		p.markRow(r, kindsOf(kinds, r, columns))
	}
	if p.rules.Edge == Wrap {
		for pad, square := range p.wrapped() {
			p.noSquare[pad] = p.noSquare[square]
			if p.target != nil {
				p.target[pad] = p.target[square]
			}
		}
	} else {
		p.markPadding()
	}
	p.blocked = p.countLeaps(p.noSquare)
	if p.target != nil {
		p.arrives = p.countLeaps(p.target)
	}
	p.markPadding()
}

// kindsOf yields the columns of a row that are not open, with their kinds.
func kindsOf[Kind ~uint8](kinds []Kind, row, columns int) iter.Seq2[int, uint8] {
	return func(yield func(int, uint8) bool) {
		if kinds == nil {
			return
		}
		for c, kind := range kinds[row*columns:][:columns] {
			if kind != 0 && !yield(c, uint8(kind)) {
				return
			}
		}
	}
}

func (p *Layout) markRow(row int, kinds iter.Seq2[int, uint8]) {
	for c, kind := range kinds {
		i := p.place(Point{row, c})
		if kind == Hole {
			p.noSquare[i] = 1
			continue
		}
		if p.target == nil {
			p.target = make([]byte, len(p.noSquare))
		}
		p.target[i] = 1
	}
}

func (p *Layout) markPadding() {
	from := 0
	for r := range p.rules.Rows + 1 {
		to := p.place(Point{r, 0})
		if r == p.rules.Rows {
			to = len(p.noSquare)
		}
		for i := from; i < to; i++ {
			p.noSquare[i] = 1
		}
		from = to + p.rules.Columns
	}
}

// countLeaps counts, for every place in a band, the leaps that land on a marked
// place. No count passes 64, so one addition serves eight bytes. Most places are
// not marked, so it follows the leaps back from those that are.
func (p *Layout) countLeaps(marked []byte) []byte {
	counts := make([]byte, len(marked))
	from, to := p.margin<<p.shift, (p.margin+p.span)<<p.shift
	offsets := make([]int, len(p.rules.Leaps))
	for n, leap := range p.rules.Leaps {
		offsets[n] = leap.Row*p.width + leap.Column
	}
	for i := 0; i < len(marked); i += 8 {
		word := eightBytes(marked, i)
		if word == 0 {
			continue
		}
		for _, offset := range offsets {
			if j := i - offset; j > from-8 && j < to {
				binary.LittleEndian.PutUint64(counts[j:], eightBytes(counts, j)+word)
			}
		}
	}
	return counts
}

func eightBytes(b []byte, i int) uint64 { return binary.LittleEndian.Uint64(b[i : i+8]) }

// border yields the squares off the board that a leap can cover the distance to.
func (p *Layout) border() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for r := -p.reach; r < p.rules.Rows+p.reach; r++ {
			for c := -p.reach; c < p.rules.Columns+p.reach; c++ {
				if p.contains(Point{r, c}) {
					c = p.rules.Columns - 1
				} else if !yield(Point{r, c}) {
					return
				}
			}
		}
	}
}

// wrapped yields each place of the border, with the square's place that it
// stands for when opposite edges are joined.
func (p *Layout) wrapped() iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for s := range p.border() {
			if !yield(p.place(s), p.place(p.fold(s))) {
				return
			}
		}
	}
}

func (p *Layout) fold(s Point) Point {
	rows, columns := p.rules.Rows, p.rules.Columns
	return Point{(s.Row%rows + rows) % rows, (s.Column%columns + columns) % columns}
}

func (p *Layout) isTarget(place int) bool { return p.target != nil && p.target[place] == 1 }

// arriving returns how many leaps from a place land on a target.
func (p *Layout) arriving(place int) int {
	if p.arrives == nil {
		return 0
	}
	return int(p.arrives[place])
}

// staying returns how many of the leaps from a place are spent standing still.
func (p *Layout) staying(place int) int {
	blocked := int(p.blocked[place])
	if p.rules.Edge == Stay || p.rules.Edge == Legal && blocked == len(p.rules.Leaps) {
		return blocked
	}
	return 0
}

// weight returns how much likelier each legal leap from a place is than it
// would be if all were legal. A forward grid stores count × weight, which is
// what each leap carries, so that a move is a plain sum under every rule.
func (p *Layout) weight(place int) float64 {
	leaps, blocked := len(p.rules.Leaps), int(p.blocked[place])
	if p.rules.Edge != Legal || blocked == leaps {
		return 1
	}
	return float64(leaps) / float64(leaps-blocked)
}

// loses reports whether a blocked leap ends the walk.
func (p *Layout) loses() bool { return p.rules.Edge == Fall || p.rules.Edge == Wrap }
