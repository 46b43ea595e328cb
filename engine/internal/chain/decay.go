package chain

import (
	"context"
	"math"
)

// Loss returns 1 − decay: the share of what is still on the board that a move
// ends, in the long run. It is the smallest eigenvalue of I − P.
func (w *Walk) Loss(ctx context.Context) (float64, error) {
	loss := w.waitingLoss()
	for _, e := range w.entries {
		m, err := e.slowestMode(ctx, accuracy/10)
		if err != nil {
			return 0, err
		}
		loss = min(loss, m.loss)
	}
	return loss, nil
}

// waitingLoss returns the share of what waits on the start that a move takes away.
func (w *Walk) waitingLoss() float64 { return float64(w.first.leaves()) / float64(w.first.degree()) }

// A mode is the eigenvector of I − P with the smallest eigenvalue, its loss.
type mode struct {
	loss float64
	// weights gives the eigenvector in the Lanczos basis that begins with a
	// vector of ones. It is nil when that vector is the eigenvector.
	weights []float64
}

// slowestMode runs the Lanczos process until the mode's residual is at most
// tolerance × loss, or as small as floats allow.
//
// It begins with ones and not at the walk's start. The mode is positive on
// every square, so ones cannot miss it, whereas a start at the end of a leaky
// corridor may hold less of it than rounding does.
func (p *part) slowestMode(ctx context.Context, tolerance float64) (mode, error) {
	if loss, even := p.evenLoss(); even {
		return mode{loss: loss}, nil
	}
	k := newKrylov(p, p.lossOperator(0), p.ones())
	for check := 1; ; {
		if err := k.step(ctx, nil); err != nil {
			return mode{}, err
		}
		last := len(k.matrix) - 1
		if last < check && k.matrix[last].ratio > 1e-8 {
			continue
		}
		check += 1 + check/16
		loss, weights := k.matrix.lowest()
		if math.Abs(k.matrix[last].link()*weights[last]) <= max(tolerance*loss, 1e-15) {
			return mode{loss, weights}, nil
		}
	}
}

// evenLoss reports whether a move ends the same share of walks from every
// square, as it does when none can end or all must. That share is then the loss.
func (p *part) evenLoss() (loss float64, even bool) {
	ending := p.endingChances()
	for _, chance := range ending {
		if chance != ending[0] {
			return 0, false
		}
	}
	return ending[0], true
}

// endingChances returns the chance, from each square, that the next move is the last.
func (p *part) endingChances() []float64 {
	chances := p.vector()
	for i, degree := range p.degree {
		chances[i] = (p.falls[i] + p.arrives[i]) / degree
	}
	return chances
}
