package engine_test

import (
	"flag"
	"testing"

	"go.uber.org/goleak"
)

// TestMain seeds the property tests, unless -rapid.seed says otherwise, keeps
// them short, and checks that no goroutine outlives the work that started it.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "688", "rapid.checks": "60", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	goleak.VerifyTestMain(m)
}
