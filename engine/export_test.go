package engine

import (
	"context"
	"math/big"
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
