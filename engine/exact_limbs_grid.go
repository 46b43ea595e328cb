package engine

import "math/big"

// The slots of a limbGrid that come before its squares.
const (
	// zeroSlot is always 0, and is read for every square outside the box.
	zeroSlot = iota
	// From arrivedSlot, a slot for each target counts the walks that have arrived
	// there. The backward pass has only one, which is what a step on to a target
	// is worth: the whole denominator.
	arrivedSlot
)

// A limbGrid holds the counts of one move side by side in a single array.
type limbGrid struct {
	move  int
	box   Area // the squares that are stored, row by row; the others hold 0
	width int  // limbs in a slot
	first int  // the slot of the first square
	limbs limbs
}

func (g *limbGrid) columns() int { return g.box.To.Column - g.box.From.Column + 1 }

func (g *limbGrid) slots() int {
	return g.first + (g.box.To.Row-g.box.From.Row+1)*g.columns()
}

// holds reports whether s and every square within margin of it are stored.
func (g *limbGrid) holds(s Square, margin int) bool {
	return g.box.From.Row+margin <= s.Row && s.Row+margin <= g.box.To.Row &&
		g.box.From.Column+margin <= s.Column && s.Column+margin <= g.box.To.Column
}

func (g *limbGrid) slot(s Square) int {
	if !g.holds(s, 0) {
		return zeroSlot
	}
	return g.first + (s.Row-g.box.From.Row)*g.columns() + s.Column - g.box.From.Column
}

func (g *limbGrid) number(slot int) limbs { return g.limbs[slot*g.width:][:g.width] }

// sum adds up the squares.
func (g *limbGrid) sum() *big.Int {
	sum := make(limbs, g.width)
	for slot := g.first; slot < g.slots(); slot++ {
		sum.add(g.number(slot))
	}
	return sum.toInt()
}
