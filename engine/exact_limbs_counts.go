package engine

import (
	"context"
	"math/big"
)

// limbCounts are the numerators of a walk that is not general, side by side in
// one array. On a large board that is several times as fast as a big.Int for each
// square, which BenchmarkExactLimbs measures.
type limbCounts struct {
	rules *limbRules
	grid  limbGrid
}

func firstLimbCounts(b *Board, backward bool, denominator *big.Int) limbCounts {
	rules := newLimbRules(b, backward, denominator)
	return limbCounts{rules, rules.firstGrid()}
}

func (c limbCounts) advance(ctx context.Context, moves int) (exactCounts, error) {
	grid, err := c.rules.advance(ctx, c.grid, moves)
	return limbCounts{c.rules, grid}, err
}

func (c limbCounts) at(s Square) *big.Int {
	count := c.grid.number(c.grid.slot(s)).toInt()
	if b := c.rules.board; b.problem.Edge == Legal && !c.rules.backward && count.Sign() > 0 {
		// The grid holds the chance of the way back; see limbRules.
		count.Mul(count, big.NewInt(int64(max(b.choices(s), 1))))
		count.Quo(count, big.NewInt(int64(c.rules.startSteps)))
	}
	return count
}

func (c limbCounts) onBoard() *big.Int {
	if c.rules.board.problem.Edge != Legal {
		return c.grid.sum()
	}
	all := new(big.Int).Exp(c.rules.denominator, big.NewInt(int64(c.grid.move)), nil)
	for _, arrived := range c.arrivals() {
		all.Sub(all, arrived)
	}
	return all // nothing falls
}

func (c limbCounts) arrivals() (arrivals []*big.Int) {
	for slot := arrivedSlot; slot < c.grid.first; slot++ {
		arrivals = append(arrivals, c.grid.number(slot).toInt())
	}
	return arrivals
}

func (c limbCounts) bytes() int { return 8 * (cap(c.grid.limbs) + c.grid.width) }
