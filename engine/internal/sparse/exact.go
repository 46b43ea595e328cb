package sparse

import (
	"context"
	"math/big"
)

const (
	// wordsPerCore is the work in an exact move, in words added, that is worth a core.
	wordsPerCore = 1 << 18
	// stepWords is about what finding a number costs, in words added.
	stepWords = 16
)

// Factors returns, for each square, what a step of weight 1 from it is worth
// over a common denominator: nil where that is 1.
func (m *Matrix) Factors(denominator *big.Int) []*big.Int {
	factors, known := make([]*big.Int, m.Squares()), map[float64]*big.Int{}
	for i, total := range m.totals {
		if known[total] == nil {
			known[total] = new(big.Int).Quo(denominator, big.NewInt(int64(total)))
		}
		if known[total].BitLen() > 1 {
			factors[i] = known[total]
		}
	}
	return factors
}

// MoveExact sets dst to the numerators one move after src, which it spoils.
// Their denominator grows by the one that the factors were made for, and has
// about so many bits. Going backward, the exits are left to the caller.
func (m *Matrix) MoveExact(ctx context.Context, dst, src []big.Int, factors []*big.Int, bits int) error {
	work := float64(m.steps) * float64(bits/64+stepWords) / wordsPerCore
	if !m.backward {
		m.eachBlock(m.Squares(), work, func(_, from, to int) { multiply(src[from:to], factors[from:to]) })
	}
	m.eachBlock(m.written(), work, func(block, from, to int) {
		if ctx.Err() != nil {
			return
		}
		for i := from; i < to; i++ {
			dst[i].SetUint64(0)
		}
		var weight, product big.Int
		for _, s := range m.blocks[block] {
			weight.SetInt64(int64(s.weight))
			addScaled(dst[from+int(s.to):][:s.length], src[s.from:][:s.length], &weight, &product)
		}
		if m.backward {
			multiply(dst[from:to], factors[from:to])
		}
	})
	return ctx.Err()
}

func addScaled(sums, terms []big.Int, weight, product *big.Int) {
	weighted := weight.BitLen() > 1
	for i := range terms {
		switch term := &terms[i]; {
		case term.Sign() == 0:
		case weighted:
			sums[i].Add(&sums[i], product.Mul(term, weight))
		default:
			sums[i].Add(&sums[i], term)
		}
	}
}

func multiply(numbers []big.Int, factors []*big.Int) {
	var product big.Int
	for i, factor := range factors {
		if factor != nil && numbers[i].Sign() != 0 {
			numbers[i].Set(product.Mul(&numbers[i], factor))
		}
	}
}
