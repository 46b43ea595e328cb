package methods

import (
	"context"
	"fmt"
	"math"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
)

// breakEven says why brute force does less work than the table on p, and from
// which move it does more. It is empty where the table wins.
func breakEven(ctx context.Context, p engine.Problem) (string, error) {
	const horizon = 30 // on the largest board the table wins before this, if ever
	longer := p
	longer.Moves = horizon
	curve, err := bruteCurve(ctx, longer)
	if err != nil || p.Moves == 0 {
		return "", err
	}
	calls := func(moves int) float64 { return math.Round(math.Pow(10, curve[moves])) }
	updates := func(moves int) int { return knightLeaps * p.Rows * p.Columns * moves }
	last := len(curve) - 1
	if calls(last) == calls(1) {
		return "It wins here, and always will: every leap from this start falls, so there is no path to follow.", nil
	}
	if p.Moves > last || calls(p.Moves) > float64(updates(p.Moves)) {
		return "", nil
	}
	moves := p.Moves
	for moves < last && calls(moves) <= float64(updates(moves)) {
		moves++
	}
	return fmt.Sprintf("It wins here because there are few paths yet, while a table updates every square on every move. "+
		"From %d moves on it loses: %s calls against %s updates.", moves, format.Grouped(int(calls(moves))), format.Grouped(updates(moves))), nil
}
