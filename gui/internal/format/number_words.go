package format

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"knightwalk/engine"
)

// The largest denominators that are easy to read, in bits: alone, and in a sum.
const (
	aloneBits = 31
	InSumBits = 19
)

// InFull gives an answer in full: "1/16 = 0.0625", "about 0.000190525662983".
func InFull(v Number) string { return v.Equation(aloneBits, 12).InWords() }

// Term gives a value as a short fraction if it is one, and otherwise rounds it.
func Term(v Number) Rounded { return v.Short(InSumBits, 4) }

// Brief gives a value for a sentence: "1/32", "about 0.0174".
func Brief(v Number) string { return Term(v).InWords() }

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

// Power writes a power with a raised exponent: "8¹⁰⁰".
func Power(base, exponent int) string {
	return strconv.Itoa(base) + strings.Map(func(r rune) rune {
		return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹⁻")[strings.IndexRune("0123456789-", r)]
	}, strconv.Itoa(exponent))
}
