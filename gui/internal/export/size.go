package export

import (
	"math"

	"knightwalk/engine"
)

// maxBytes limits the estimated size of a file.
const maxBytes = 1e9

func checkBytes(estimate float64, advice string) error {
	if estimate > maxBytes {
		return refuse("an export is limited to an estimated 1 GB, and this one would be about %.3g GB; %s", estimate/1e9, advice)
	}
	return nil
}

// numberBytes estimates the length of a number that is not 0, with its separator.
func (j Job) numberBytes(move int) float64 {
	digits := float64(move) * math.Log10(float64(len(j.Problem.Piece.Leaps())))
	if j.Problem.Edge == engine.Legal {
		digits *= 1.5 // the denominator is a multiple of every square's number of leaps
	}
	length := max(23, float64(j.Form.Digits+7))
	if j.Form.Exact {
		length += 2 * digits
	}
	if j.Form.Paths {
		length += digits
	}
	return length
}

// gridBytes estimates the length of the grid at the move j.At.
func (j Job) gridBytes() float64 {
	return 2*float64(j.Problem.Rows*j.Problem.Columns) + j.occupied()(j.At)*j.numberBytes(j.At)
}

// movesBytes estimates the length of the table of moves. Numbers grow evenly,
// so the middle move stands for all.
func (j Job) movesBytes() float64 {
	return float64(j.At-j.From+1) * (8 + 3*j.numberBytes((j.From+j.At)/2))
}

// cellsBytes estimates the length of the table of cells.
func (j Job) cellsBytes() float64 {
	const place = 12 // the move, row and column
	total, occupied := 0.0, j.occupied()
	stride := max(1, (j.At-j.From)/1000)
	for move := j.From; move <= j.At; move += stride {
		total += float64(stride) * occupied(move) * (place + j.numberBytes(move))
	}
	return total
}

// occupied returns an estimate of how many squares are not 0 after a move:
// those within reach, halved for a piece that is on one colour at a time.
func (j Job) occupied() func(move int) float64 {
	p := j.Problem
	if j.Starts {
		return func(int) float64 { return float64(p.Rows * p.Columns) }
	}
	var parities [2]bool
	for _, leap := range p.Piece.Leaps() {
		parities[(leap.Rows+leap.Columns)&1] = true
	}
	share, reach := 1.0, p.Piece.Reach()
	oddTorus := p.Edge == engine.Wrap && (p.Rows%2 == 1 || p.Columns%2 == 1)
	if parities[0] != parities[1] && p.Edge != engine.Stay && !oddTorus {
		share = 0.5
	}
	span := func(side, start, far int) float64 {
		if p.Edge == engine.Wrap {
			return float64(min(side, 2*far+1))
		}
		return float64(min(side-1, start+far) - max(0, start-far) + 1)
	}
	return func(move int) float64 {
		return share * span(p.Rows, p.Start.Row, move*reach) * span(p.Columns, p.Start.Column, move*reach)
	}
}
