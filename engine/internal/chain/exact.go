package chain

import (
	"context"
	"math/big"
)

// Exact holds a walk's long run as fractions.
type Exact struct {
	Falls, Arrives *big.Rat
	ExpectedMoves  *big.Rat // nil if the walk never ends
}

// Exact returns what [Walk.Fate] and [Walk.ExpectedMoves] do, in exact arithmetic.
func (w *Walk) Exact(ctx context.Context) (Exact, error) {
	if !w.Ends() {
		return Exact{Falls: new(big.Rat), Arrives: new(big.Rat)}, nil
	}
	var totals [3]*big.Rat
	for i, steps := range []int{w.first.Falls, w.first.Arrives, w.first.degree()} {
		totals[i] = big.NewRat(int64(steps), 1)
	}
	for _, e := range w.entries {
		n, m := len(e.squares), e.bordered(e.steps, e.falls, e.arrives, e.degree)
		determinant, err := eliminate(ctx, m, n)
		if err != nil {
			return Exact{}, err
		}
		for i, total := range totals {
			total.Sub(total, new(big.Rat).SetFrac(&m[n][n+1+i], determinant))
		}
	}
	for _, total := range totals {
		total.Quo(total, big.NewRat(int64(w.first.leaves()), 1))
	}
	return Exact{Falls: totals[0], Arrives: totals[1], ExpectedMoves: totals[2]}, nil
}

// bordered returns the symmetric matrix that has D − A at its top left, the
// given vectors along its right and bottom, and zeros in the corner. Only the
// entries on and above the diagonal count.
func (p *part) bordered(borders ...[]float64) [][]big.Int {
	n := len(p.squares)
	m := make([][]big.Int, n+len(borders))
	for i := range m {
		m[i] = make([]big.Int, len(m))
	}
	one := big.NewInt(1)
	for i := range n {
		m[i][i].SetInt64(int64(p.degree[i] - p.stays[i]))
		for _, j := range p.linksOf(i) {
			m[i][j].Sub(&m[i][j], one)
		}
		for j, border := range borders {
			m[i][n+j].SetInt64(int64(border[i]))
		}
	}
	return m
}

// eliminate clears the first n columns of a bordered matrix by Bareiss's
// fraction-free elimination, in which every division is exact, and returns the
// determinant of D − A. That leaves −determinant × uᵀ(D − A)⁻¹v in the corner,
// for each pair of borders u and v. D − A is positive definite, so no pivot is 0.
func eliminate(ctx context.Context, m [][]big.Int, n int) (*big.Int, error) {
	previous := big.NewInt(1)
	var kept, removed, remainder big.Int
	for k, pivotRow := range m[:n] {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		for i := k + 1; i < len(m); i++ {
			for j := i; j < len(m); j++ {
				if m[i][j].Sign() == 0 && (pivotRow[i].Sign() == 0 || pivotRow[j].Sign() == 0) {
					continue
				}
				kept.Mul(&m[i][j], &pivotRow[k])
				removed.Mul(&pivotRow[i], &pivotRow[j])
				m[i][j].QuoRem(kept.Sub(&kept, &removed), previous, &remainder)
			}
		}
		previous = &pivotRow[k]
	}
	return previous, nil
}
