package format

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"knightwalk/engine"
)

// PlainNumber writes a number to so many significant digits, or more to keep
// the whole part of one up to a million. What is under 1 stays under 1.
func PlainNumber(value float64, digits int) string {
	switch size := math.Abs(value); {
	case size <= 1e6 && size >= math.Pow10(digits-1):
		return Grouped(int(math.Round(value)))
	case value > 0 && value < 1:
		rounded := Float(engine.NewChance(value, 0)).Decimal(digits)
		if rounded.Sign == Above {
			return rounded.Sign.Symbol() + rounded.Text
		}
		return rounded.Text
	}
	return strings.Replace(strconv.FormatFloat(value, 'g', digits, 64), "e+0", "e+", 1)
}

// TickNumber takes a place on a scale at its word, so that 1 reads "1".
func TickNumber(c engine.Chance) Number {
	if x := c.Float64(); x > 1e-4 {
		return Number{Chance: c, Exact: new(big.Rat).SetFloat64(x)}
	}
	return Number{Chance: c}
}
