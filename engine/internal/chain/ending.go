package chain

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

const (
	maxSamples = 2000
	lastShare  = 1e-3 // samples stop once no more than this is on the board

	// negligible is what may still wait on the start when the spectrum takes over.
	negligible = 1e-30
	// faintest is the least that a positive chance is let fall to. It cannot then
	// underflow, so a chance of 0 is truly 0.
	faintest = 1e-290
)

// An Ending is the distribution of the move on which a walk ends.
type Ending struct {
	Median  int64
	Samples []Sample
}

// A Sample gives the chances that a walk ends on a move, and that it goes on after it.
type Sample struct {
	Move          int64
	Ends, OnBoard Estimate
}

// Ending returns the distribution of the last move: the zero Ending for a walk
// that never ends.
func (w *Walk) Ending(ctx context.Context) (Ending, error) {
	if !w.Ends() {
		return Ending{}, nil
	}
	c, err := w.newCurve(ctx)
	if err != nil {
		return Ending{}, err
	}
	// The slack lets a chance of exactly one half count, whichever way it rounded.
	ending := Ending{Median: c.firstMoveWith(ctx, 0.5+1e-14)}
	for _, move := range sampleMoves(c.firstMoveWith(ctx, lastShare)) {
		if ctx.Err() != nil {
			return Ending{}, context.Cause(ctx)
		}
		ends, onBoard := c.at(move)
		ending.Samples = append(ending.Samples, Sample{move, ends.estimate(), onBoard.estimate()})
	}
	return ending, nil
}

// sampleMoves returns every move up to last, or maxSamples of them. Those come
// in pairs, an odd move and the next, so that a walk that ends only on every
// other move is seen to. Pairs lie side by side at first, then ever further apart.
func sampleMoves(last int64) []int64 {
	var moves []int64
	if last <= maxSamples {
		for move := range last {
			moves = append(moves, move+1)
		}
		return moves
	}
	lastPair := (last + 1) / 2
	for pair := int64(1); ; {
		moves = append(moves, 2*pair-1, 2*pair)
		left := (maxSamples - len(moves)) / 2
		if left == 0 {
			return moves
		}
		growth := math.Pow(float64(lastPair)/float64(pair), 1/float64(left))
		pair = max(pair+1, int64(math.Round(float64(pair)*growth)))
	}
}

// A curve gives the chances at any move. The first moves are made one by one,
// which is quick and gets the smallest chance right. The spectrum gives the rest.
type curve struct {
	ends, onBoard []float64 // of the first moves, from move 1
	launch        int64     // the move that the tails count from
	tails         []*tail   // one for each part
}

func (w *Walk) newCurve(ctx context.Context) (*curve, error) {
	c, now := &curve{}, w.newCrowd()
	var launched [][]float64
	for move := int64(1); launched == nil || move <= c.launch+2*firstLap; move++ {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		ends, onBoard := now.move()
		c.ends, c.onBoard = append(c.ends, ends), append(c.onBoard, onBoard)
		if onBoard <= lastShare {
			return c, nil
		}
		if launched == nil && now.waiting <= negligible {
			c.launch = move
			for _, y := range now.perStep {
				launched = append(launched, slices.Clone(y))
			}
		}
	}
	for i, e := range w.entries {
		t, err := newTail(ctx, e.part, launched[i])
		if err != nil {
			return nil, err
		}
		c.tails = append(c.tails, t)
	}
	return c, nil
}

// at returns the chances that the walk ends on a move, and goes on after it.
func (c *curve) at(move int64) (ends, onBoard reading) {
	if move <= int64(len(c.ends)) {
		ends.value, onBoard.value = c.ends[move-1], c.onBoard[move-1]
		if ends.value > 0 {
			ends.doubt = 1e15 * faintest // more than raising faint chances can have added
		}
		return ends, onBoard
	}
	for _, t := range c.tails {
		e, o := t.at(move - c.launch)
		ends, onBoard = ends.plus(e), onBoard.plus(o)
	}
	return ends, onBoard
}

// firstMoveWith returns the first move after which at most share is on the
// board. It stops short if ctx is cancelled.
func (c *curve) firstMoveWith(ctx context.Context, share float64) int64 {
	reached := func(move int64) bool {
		_, onBoard := c.at(move)
		return onBoard.value <= share || ctx.Err() != nil
	}
	before, by := int64(0), int64(len(c.ends))
	for !reached(by) {
		before, by = by, 2*by
	}
	for by-before > 1 {
		if mid := (before + by) / 2; reached(mid) {
			by = mid
		} else {
			before = mid
		}
	}
	return by
}

// A crowd is the chance of being on each square, carried forward move by move.
type crowd struct {
	walk    *Walk
	waiting float64 // on the start, before its first step away
	// For each part: chance / degree, which a move multiplies by P; room for
	// the next move; and the chance of ending from each square.
	perStep, spare, ending [][]float64
}

func (w *Walk) newCrowd() *crowd {
	c := &crowd{walk: w, waiting: 1}
	for _, e := range w.entries {
		c.perStep, c.spare = append(c.perStep, e.vector()), append(c.spare, e.vector())
		c.ending = append(c.ending, e.endingChances())
	}
	return c
}

// move makes one move, and returns what it ended and what it left on the board.
func (c *crowd) move() (ends, onBoard float64) {
	first := c.walk.first
	step := c.waiting / float64(first.degree())
	c.waiting = raised(step * float64(first.Waits))
	ends, onBoard = step*float64(first.Falls+first.Arrives), c.waiting
	for i, e := range c.walk.entries {
		ends += e.inner(c.ending[i], c.perStep[i])
		e.move(c.spare[i], c.perStep[i])
		c.perStep[i], c.spare[i] = c.spare[i], c.perStep[i]
		for j, y := range c.perStep[i] {
			c.perStep[i][j] = raised(y + step*e.steps[j]/e.degree[j])
		}
		onBoard += floats.Dot(e.degree, c.perStep[i])
	}
	return ends, onBoard
}

func raised(chance float64) float64 {
	if chance > 0 && chance < faintest {
		return faintest
	}
	return chance
}
