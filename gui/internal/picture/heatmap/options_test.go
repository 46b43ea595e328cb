package heatmap

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"knightwalk/engine"
)

func checkChoices[T interface {
	comparable
	fmt.Stringer
}](t *testing.T, all []T, parse func(string) (T, error), names string,
) {
	t.Helper()
	for i, name := range strings.Split(names, ", ") {
		if got, err := parse(strings.ToUpper(name)); err != nil || got != all[i] || got.String() != name {
			t.Errorf("%s reads as %v, %v", name, got, err)
		}
	}
	var bad *engine.InputError
	if _, err := parse("other"); !errors.As(err, &bad) || !strings.Contains(bad.Message, names) {
		t.Errorf("an unknown name gives %v, which should list %s", err, names)
	}
}

func TestChoicesReadBack(t *testing.T) {
	checkChoices(t, Scales(), ParseScale, "move, run, log")
	checkChoices(t, AllValues(), ParseValues, "decimal, percent, fraction, paths, none")
}
