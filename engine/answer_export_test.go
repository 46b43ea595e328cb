package engine

import (
	"context"

	"knightwalk/engine/internal/stencil"
)

// Shortcut returns the totals that need not wait for every move, and which of
// them those are.
func Shortcut(ctx context.Context, p Problem) (totals Totals, answer, all bool, err error) {
	known, err := shortcut(ctx, p, false)
	return known.Totals, known.hasAnswer, known.hasAll, err
}

// MethodName names the method that is chosen for p.
func MethodName(p Problem) string {
	m, _ := methodFor(p)
	return [...]string{byMoves: "moves", byBareMoves: "bare moves", byCertainty: "certainty", byDistance: "distance", bySeries: "series"}[m]
}

// SumSeries sums the series, however small or unsuitable the problem.
func SumSeries(ctx context.Context, p Problem, tuning stencil.Tuning) (stencil.Estimate, error) {
	return stencil.SumSeries(ctx, openRules(p), p.Moves, tuning)
}

// FallenAtMost is the bound by which an edge counts as too far away.
var FallenAtMost = fallenAtMost
