package engine_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"knightwalk/engine"
)

func errorOf[Result any](_ Result, err error) error { return err }

func TestZeroValuesRefuseWork(t *testing.T) {
	ctx := t.Context()
	for maker, errs := range map[string][]error{
		"Start":      {errorOf(engine.Frame{}.Advance(ctx, 0)), errorOf(engine.Frame{}.Exact(ctx))},
		"SolveExact": {errorOf(engine.ExactFrame{}.Advance(ctx, 0))},
		"Simulate":   {errorOf(engine.Estimate{}.Advance(ctx, 1))},
		"Analyze": {
			errorOf(new(engine.LongRun).Ending(ctx)), errorOf(new(engine.LongRun).Shape(ctx)),
			errorOf(new(engine.LongRun).ExpectedFromEach(ctx)),
		},
	} {
		for _, err := range errs {
			if input, ok := errors.AsType[*engine.InputError](err); !ok || !strings.Contains(input.Message, maker) {
				t.Errorf("got %v, want a refusal that names %s", err, maker)
			}
		}
	}
}

func TestZeroValuesReadAsNothing(t *testing.T) {
	var exact engine.ExactFrame
	totals := exact.Totals()
	for _, f := range []engine.Fraction{{}, exact.At(engine.Square{}), totals.OnBoard, totals.Fallen, totals.Arrived, totals.Answer} {
		if f.Rat().Sign() != 0 {
			t.Errorf("%v is not 0", f)
		}
	}
	var estimate engine.Estimate
	if low, high := estimate.Interval(); low != 0 || high != 1 || estimate.Value() != 0 {
		t.Errorf("no walks give %v in [%v, %v], want 0 in [0, 1]", estimate.Value(), low, high)
	}
	if estimate.At(engine.Square{}) != 0 || len(slices.Collect(estimate.Walk(0))) != 0 {
		t.Error("the zero Estimate has a walk")
	}
	if steps := new(engine.Board).AppendSteps(nil, engine.Square{}); steps != nil {
		t.Errorf("the zero Board has the steps %v", steps)
	}
}
