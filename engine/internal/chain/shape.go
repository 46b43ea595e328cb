package chain

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// A Shape is where the walk stands after very many moves, given that it has
// not ended. Each grid has one chance for every square of the board.
type Shape struct {
	// Phases[m % len(Phases)] is the shape after move m. There are none if
	// nothing survives for long.
	Phases [][]Estimate
	// Stationary is the stationary distribution of a walk that never ends.
	Stationary []Estimate
}

// A blurred is a vector that is not negative, each element known to ±doubt.
type blurred struct{ values, doubts []float64 }

func newBlurred(n int) blurred { return blurred{make([]float64, n), make([]float64, n)} }

// shares returns each element's share of the total.
func (b blurred) shares() []Estimate {
	total := floats.SumCompensated(b.values)
	shares := make([]Estimate, len(b.values))
	for i, value := range b.values {
		shares[i] = vouch(value/total, b.doubts[i]/total)
	}
	return shares
}

// lay sets the chances on a part's squares to weight × degree × u, with a
// weight for each colour.
func (b blurred) lay(p *part, u blurred, weights [2]float64) {
	for i, square := range p.squares {
		scale := weights[p.colours[i]] * p.degree[i]
		b.values[square], b.doubts[square] = scale*u.values[i], scale*u.doubts[i]
	}
}

// tied reports whether two losses are too close to tell apart.
func tied(a, b float64) bool { return math.Abs(a-b) <= 1e-12*max(a, b) }

// Shape returns the shape that the surviving probability settles into.
func (w *Walk) Shape(ctx context.Context) (Shape, error) {
	modes, least := make([]mode, len(w.entries)), math.Inf(1)
	for i, e := range w.entries {
		var err error
		if modes[i], err = e.slowestMode(ctx, 0); err != nil {
			return Shape{}, err
		}
		least = min(least, modes[i].loss)
	}
	switch waiting := w.waitingLoss(); {
	case min(least, waiting) == 1:
		return Shape{}, nil
	case len(modes) == 0 || waiting < least && !tied(waiting, least):
		return w.waitingShape(ctx)
	}
	return w.modeShape(ctx, modes, least)
}

// modeShape is the shape when the parts with the least loss outlast all else.
func (w *Walk) modeShape(ctx context.Context, modes []mode, least float64) (Shape, error) {
	even, odd := newBlurred(w.squares), newBlurred(w.squares)
	oscillates := false
	for i, e := range w.entries {
		if !tied(modes[i].loss, least) {
			continue
		}
		u, err := e.eigenvector(ctx, modes[i])
		if err != nil {
			return Shape{}, err
		}
		weights := e.oddWeights(u, 1-least, 1-w.waitingLoss())
		odd.lay(e.part, u, weights)
		even.lay(e.part, u, [2]float64{weights[1], weights[0]})
		oscillates = oscillates || math.Abs(weights[0]-weights[1]) > accuracy*weights[0]
	}
	shape := Shape{Phases: [][]Estimate{even.shares()}}
	if oscillates {
		shape.Phases = append(shape.Phases, odd.shares())
	}
	if !w.Ends() {
		floats.Add(even.values, odd.values)
		shape.Stationary = even.shares()
	}
	return shape, nil
}

// oddWeights returns how much of the mode u stands on each colour after a large
// odd number of moves, up to a factor that all parts with this decay share.
// What enters on a colour at the first move is back on it at every odd move;
// what first waits a move is on the other.
func (e entry) oddWeights(u blurred, decay, waits float64) [2]float64 {
	var entering [2]float64
	for i, steps := range e.steps {
		entering[e.colours[i]] += steps * max(u.values[i], u.doubts[i])
	}
	if !e.alternates {
		half := (entering[0] + entering[1]) / 2
		entering = [2]float64{half, half}
	}
	return [2]float64{decay*entering[0] + waits*entering[1], decay*entering[1] + waits*entering[0]}
}

// waitingShape is the shape when waiting on the start outlasts every part. The
// parts then hold what has lately left it: y in (waits·I − P)·y = first move.
func (w *Walk) waitingShape(ctx context.Context) (Shape, error) {
	grid := newBlurred(w.squares)
	grid.values[w.start] = float64(w.first.degree())
	for _, e := range w.entries {
		y, err := e.solve(ctx, e.lossOperator(w.waitingLoss()), e.perStep(e.steps), 1e-16)
		if err != nil {
			return Shape{}, err
		}
		grid.lay(e.part, blur(y, 1e-14*slices.Max(y)), [2]float64{1, 1})
	}
	shape := Shape{Phases: [][]Estimate{grid.shares()}}
	if !w.Ends() {
		shape.Stationary = grid.shares()
	}
	return shape, nil
}

func blur(values []float64, doubt float64) blurred {
	b := newBlurred(len(values))
	for i, value := range values {
		b.values[i], b.doubts[i] = max(value, 0), doubt
	}
	return b
}

// eigenvector returns the mode square by square, at length 1. The Lanczos basis
// was not stored, so it runs the process again and adds the basis up as it goes.
func (p *part) eigenvector(ctx context.Context, m mode) (blurred, error) {
	k := newKrylov(p, p.lossOperator(0), p.ones())
	if m.weights == nil {
		return blur(k.basis, 0), nil
	}
	u := p.vector()
	for _, weight := range m.weights {
		floats.AddScaled(u, weight, k.basis)
		if err := k.step(ctx, nil); err != nil {
			return blurred{}, err
		}
	}
	floats.Scale(1/math.Sqrt(p.inner(u, u)), u)
	return blur(u, 1e-14*slices.Max(u)), nil
}
