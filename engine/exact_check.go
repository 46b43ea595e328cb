package engine

import (
	"math"
	"math/big"
	"sort"
)

// The limits on exact values, where b is log₂ of one move's common denominator.
const (
	maxExactWork = 2.4e12 // leaps × squares × moves² × b
	maxExactBits = 2e9    // squares × moves × b
)

// CheckExact returns an [*InputError] if p is malformed, or past a limit on
// exact values: leaps × squares × moves² × b ≤ 2.4e12 and squares × moves × b
// ≤ 2e9, where b is log₂ of one move's common denominator.
func (p Problem) CheckExact() error {
	b, err := NewBoard(p)
	if err != nil {
		return err
	}
	return b.checkExact(log2Of(b.denominator()), p.Moves)
}

// CheckPaths returns an [*InputError] if p's chances are not counts of equally
// likely paths of one length.
func (p Problem) CheckPaths() error {
	switch {
	case p.Edge == Legal:
		return refuse(FieldEdge, "paths are not counted under the rule legal, where they are not equally likely")
	case len(p.Targets) > 0:
		return refuse(FieldTargets, "paths are not counted with targets, where they differ in length")
	}
	return nil
}

func (b *Board) checkExact(bits float64, moves int) error {
	size := func(k int) float64 { return float64(b.problem.Rows*b.problem.Columns) * float64(k) * bits }
	work := func(k int) float64 { return float64(len(b.leaps)) * float64(k) * size(k) }
	tooMany := func(k int) bool { return work(k) > maxExactWork || size(k) > maxExactBits }
	if !tooMany(moves) {
		return nil
	}
	most := sort.Search(moves, tooMany) - 1
	limit := "squares × moves × bits per move is limited to 2e9"
	if work(most+1) > maxExactWork {
		limit = "leaps × squares × moves² × bits per move is limited to 2.4e12"
	}
	return refuse(FieldMoves, "for exact values, moves must be 0 to %s on this board, not %s: %s", grouped(most), grouped(moves), limit)
}

// denominator returns one move's common denominator: the least common multiple
// of the number of steps from each square that is not a hole.
func (b *Board) denominator() *big.Int {
	p := &b.problem
	if p.Edge != Legal {
		return big.NewInt(int64(len(b.leaps)))
	}
	var seen [MaxLeaps + 1]bool
	columns := b.distinctLines(p.Columns, func(s Square) int { return s.Column })
	for _, row := range b.distinctLines(p.Rows, func(s Square) int { return s.Row }) {
		for _, column := range columns {
			if s := (Square{row, column}); b.Kind(s) != Hole {
				seen[b.choices(s)] = true
			}
		}
	}
	multiple := big.NewInt(1)
	for steps := 2; steps <= MaxLeaps; steps++ {
		if seen[steps] {
			n := big.NewInt(int64(steps))
			multiple.Mul(multiple, n.Quo(n, new(big.Int).GCD(nil, nil, multiple, n)))
		}
	}
	return multiple
}

// distinctLines lists the rows, or columns, within reach of where the board or
// a hole begins or ends. Any other has the same choices as the one before it.
func (b *Board) distinctLines(length int, along func(Square) int) []int {
	near, reach := make([]bool, length), b.problem.Piece.Reach()
	mark := func(boundary int) {
		for i := max(boundary-reach, 0); i <= min(boundary+reach, length-1); i++ {
			near[i] = true
		}
	}
	mark(0)
	mark(length)
	for _, hole := range b.problem.Holes {
		hole = hole.Ordered()
		mark(along(hole.From))
		mark(along(hole.To) + 1)
	}
	var lines []int
	for i, isNear := range near {
		if isNear {
			lines = append(lines, i)
		}
	}
	return lines
}

func log2Of(n *big.Int) float64 {
	x, _ := n.Float64()
	return math.Log2(x)
}
