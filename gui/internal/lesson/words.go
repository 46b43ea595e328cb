package lesson

import (
	"strings"

	"knightwalk/gui/internal/notation"
)

// The largest denominators that are easy to read, in bits: alone, and in a sum.
const (
	aloneBits = 31
	inSumBits = 19
)

func isShort(v notation.Value, bits int) bool {
	return v.Exact != nil && v.Exact.Denom().BitLen() <= bits
}

// written gives an answer in full: "1/16 = 0.0625", "about 0.000190525662983".
func written(v notation.Value) string {
	decimal := v.Decimal(12)
	if isShort(v, aloneBits) && !v.Exact.IsInt() {
		return v.Exact.String() + " " + decimal.Sign + " " + decimal.Text
	}
	return inWords(decimal)
}

// figure gives a value as a short fraction if it is one, and otherwise rounds it.
func figure(v notation.Value) notation.Rounded {
	if isShort(v, inSumBits) {
		return notation.Rounded{Sign: "=", Text: v.Exact.RatString()}
	}
	return v.Decimal(4)
}

// brief gives a value for a sentence: "1/32", "about 0.0174".
func brief(v notation.Value) string { return inWords(figure(v)) }

// equals gives a value with its sign: "= 1/32", "≈ 0.0174".
func equals(v notation.Value) string {
	r := figure(v)
	return strings.Replace(r.Sign, "below", "<", 1) + " " + r.Text
}

func inWords(r notation.Rounded) string {
	return strings.NewReplacer("≈", "about", ">", "more than").Replace(r.String())
}
