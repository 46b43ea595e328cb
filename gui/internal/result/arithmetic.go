package result

import (
	"math"

	"knightwalk/engine"
)

// Ratio returns a ÷ b, or 0 if b is 0.
func Ratio(a, b engine.Chance) float64 {
	if b.IsZero() {
		return 0
	}
	above, up := a.Frexp()
	below, down := b.Frexp()
	return above * math.Ldexp(1/below, min(up-down, 1022))
}

// Plus adds two chances, however small.
func Plus(a, b engine.Chance) engine.Chance {
	if a.Compare(b) < 0 {
		a, b = b, a
	}
	large, exponent := a.Frexp()
	small, e := b.Frexp()
	return engine.NewChance(large+math.Ldexp(small, e-exponent), exponent)
}
