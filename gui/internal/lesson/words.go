package lesson

import "knightwalk/gui/internal/notation"

// The largest denominators that are easy to read, in bits: alone, and in a sum.
const (
	aloneBits = 31
	inSumBits = 19
)

// written gives an answer in full: "1/16 = 0.0625", "about 0.000190525662983".
func written(v notation.Number) string { return v.Equation(aloneBits, 12).InWords() }

// figure gives a value as a short fraction if it is one, and otherwise rounds it.
func figure(v notation.Number) notation.Rounded { return v.Short(inSumBits, 4) }

// brief gives a value for a sentence: "1/32", "about 0.0174".
func brief(v notation.Number) string { return figure(v).InWords() }
