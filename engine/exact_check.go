package engine

import (
	"math"
	"math/big"
)

// The limits on exact values, where b is log₂ of one move's common denominator.
const (
	maxExactWork  = 2.4e12 // leaps × squares × moves² × b
	maxExactBits  = 2e9    // squares × moves × b
	maxExactSteps = 2e9    // leaps × squares × moves, for a general problem
)

// CheckExact returns an [*InputError] if p is malformed, or past a limit on
// exact values: leaps × squares × moves² × b ≤ 2.4e12 and squares × moves × b
// ≤ 2e9, where b is log₂ of one move's common denominator. A general problem
// also has leaps × squares × moves ≤ 2e9, and a slide counts as a leap to each square.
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
	case !p.Piece.IsEquallyLikely():
		return refuse(FieldPiece, "paths are not counted for a piece with weights, whose leaps are not equally likely")
	case len(p.Targets) > 0:
		return refuse(FieldTargets, "paths are not counted with targets, where they differ in length")
	}
	return nil
}

func (b *Board) checkExact(bits float64, moves int) error {
	p := &b.problem
	squares, leaps, general := float64(p.Rows*p.Columns), float64(p.StepsPerSquare()), p.IsGeneral()
	if general {
		leaps = max(leaps, bits/32) // a long denominator takes as long to multiply by as so many leaps to add
	}
	limitPassed := func(moves int) string {
		switch k := float64(moves); {
		case leaps*k*(squares*k*bits) > maxExactWork:
			return "leaps × squares × moves² × bits per move is limited to 2.4e12"
		case squares*k*bits > maxExactBits:
			return "squares × moves × bits per move is limited to 2e9"
		case general && leaps*squares*k > maxExactSteps:
			return "with these rules, leaps × squares × moves is limited to 2e9"
		}
		return ""
	}
	if limitPassed(moves) == "" {
		return nil
	}
	most := mostThatFit(moves, func(k int) bool { return limitPassed(k) == "" })
	return refuse(FieldMoves, "for exact values, moves must be 0 to %s on this board, not %s: %s",
		grouped(most), grouped(moves), limitPassed(most+1))
}

// denominator returns one move's common denominator: the least common multiple,
// over the squares that are not holes, of the weight of all a square's steps.
func (b *Board) denominator() *big.Int {
	p := &b.problem
	if p.Edge != Legal {
		var total int64
		for _, weight := range b.weights {
			total += weight
		}
		return big.NewInt(total)
	}
	multiple, seen, general := big.NewInt(1), map[int64]bool{0: true}, p.IsGeneral()
	columns := b.distinctLines(p.Columns, func(s Square) int { return s.Column })
	var last int64
	for _, row := range b.distinctLines(p.Rows, func(s Square) int { return s.Row }) {
		for _, column := range columns {
			var total int64
			if s := (Square{row, column}); general {
				b.eachStep(s, func(_ Step, weight int64) { total += weight })
			} else if b.Kind(s) != Hole {
				total = int64(b.choices(s))
			}
			if total != last && !seen[total] {
				seen[total] = true
				raiseToMultiple(multiple, big.NewInt(total))
			}
			last = total
		}
	}
	return multiple
}

// distinctLines lists the rows, or columns, within reach of a wall or of where
// the board or a hole begins or ends. Any other has the same choices as the one
// before it.
func (b *Board) distinctLines(length int, along func(Square) int) []int {
	near, reach := make([]bool, length), b.problem.Piece.Reach()
	if b.problem.Piece.slides != 0 {
		reach = length
	}
	boundaries := make([]bool, length+1)
	boundaries[0], boundaries[length] = true, true
	for _, hole := range b.problem.Holes {
		hole = hole.Ordered()
		boundaries[along(hole.From)], boundaries[along(hole.To)+1] = true, true
	}
	for _, wall := range b.problem.Walls {
		boundaries[along(wall.A)], boundaries[along(wall.B)] = true, true
	}
	for boundary, is := range boundaries {
		for i := max(boundary-reach, 0); is && i <= min(boundary+reach, length-1); i++ {
			near[i] = true
		}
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
	excess := max(n.BitLen()-1000, 0) // a float holds the rest
	x, _ := new(big.Int).Rsh(n, uint(excess)).Float64()
	return math.Log2(x) + float64(excess)
}
