package engine

import (
	"context"
	"math/big"

	"knightwalk/engine/internal/stencil"
)

// FirstFrame is Start or EachStart with a chosen kernel, cores and depth.
var FirstFrame = firstFrame

// FirstGeneralFrame is Start or EachStart by the general move, for any problem.
func FirstGeneralFrame(b *Board, backward bool) Frame {
	return newFrame(b, 0, backward, firstGeneralChances(b, backward))
}

// FirstGeneralExact is the exact frame of move 0 by the general move, for any
// problem with one start.
func FirstGeneralExact(b *Board, backward bool) ExactFrame {
	d := b.denominator()
	return ExactFrame{board: b, backward: backward, denominator: d, total: big.NewInt(1), counts: firstGeneralCounts(b, backward, d)}
}

// AsBound marks c as a bound.
func AsBound(c Chance) Chance {
	c.bound = true
	return c
}

// AnalyzeByElimination is Analyze by the general solver, for any problem.
func AnalyzeByElimination(ctx context.Context, b *Board) (*LongRun, error) {
	return withinAMinute(ctx, b.analyzeGeneral)
}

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
	return stencil.SumSeries(ctx, p.stencilRules(), p.Moves, tuning)
}

// FallenAtMost is the bound by which an edge counts as too far away.
var FallenAtMost = fallenAtMost
