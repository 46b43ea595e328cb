package export

import (
	"math"

	"knightwalk/engine"
	"knightwalk/gui/internal/result"
)

// numberBytes returns an estimate of how long a number that is not 0 is after a
// move, with its separator.
func (j Job) numberBytes() func(move int) float64 {
	wholes, perMove := 0.0, 0.0 // a fraction is two whole numbers, and a count of paths one
	if j.Form.Exact {
		wholes += 2
	}
	if j.Form.Paths {
		wholes++
	}
	if wholes > 0 {
		perMove = wholes * result.BitsPerMove(j.Problem) * math.Log10(2)
	}
	return func(move int) float64 { return max(23, float64(j.Form.Digits+7)) + perMove*float64(move) }
}

// gridBytes estimates the length of the grid at the move j.At.
func (j Job) gridBytes() float64 {
	p := j.Problem.Finite()
	return 2*float64(p.Rows*p.Columns) + j.occupied()(j.At)*j.numberBytes()(j.At)
}

// movesBytes estimates the length of the table of moves. Numbers grow evenly,
// so the middle move stands for all.
func (j Job) movesBytes() float64 {
	return float64(j.At-j.From+1) * (8 + 3*j.numberBytes()((j.From+j.At)/2))
}

// cellsBytes estimates the length of the table of cells.
func (j Job) cellsBytes() float64 {
	const place = 12 // the move, row and column
	total, occupied, numberBytes := 0.0, j.occupied(), j.numberBytes()
	stride := max(1, (j.At-j.From)/1000)
	for move := j.From; move <= j.At; move += stride {
		total += float64(stride) * occupied(move) * (place + numberBytes(move))
	}
	return total
}

// occupied returns an estimate of how many squares are not 0 after a move:
// those within reach, halved for a piece that is on one colour at a time.
func (j Job) occupied() func(move int) float64 {
	p := j.Problem.Finite()
	var parities [2]bool
	for _, leap := range p.Piece.Leaps() {
		parities[(leap.Rows+leap.Columns)&1] = true
	}
	share := 1.0
	oddTorus := p.Edge == engine.Wrap && (p.Rows%2 == 1 || p.Columns%2 == 1)
	if parities[0] != parities[1] && p.Edge != engine.Stay && !oddTorus && j.isLocal() {
		share = 0.5
	}
	return func(move int) float64 {
		a := j.withinReach(move)
		rows, columns := a.To.Row-a.From.Row+1, a.To.Column-a.From.Column+1
		if across := 2*move*p.Piece.Reach() + 1; p.Edge == engine.Wrap && j.isLocal() {
			rows, columns = min(rows, across), min(columns, across)
		}
		return share * float64(rows*columns)
	}
}
