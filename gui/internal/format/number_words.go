package format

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
