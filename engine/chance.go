package engine

import (
	"cmp"
	"math"
	"math/big"
	"strconv"
)

// A Chance is a probability that cannot underflow: a float and a power of two.
// The zero Chance is 0.
type Chance struct {
	fraction float64 // 0, or in [0.5, 1)
	exponent int
	bound    bool
}

// NewChance returns x × 2^exponent, for a finite x that is not negative.
func NewChance(x float64, exponent int) Chance {
	if !(x > 0) {
		return Chance{}
	}
	fraction, e := math.Frexp(x)
	return Chance{fraction: fraction, exponent: e + exponent}
}

// Frexp returns the chance as fraction × 2^exponent, with the fraction 0 or in
// [0.5, 1).
func (c Chance) Frexp() (fraction float64, exponent int) { return c.fraction, c.exponent }

// Float64 returns the nearest float, which is 0 below a float's range.
func (c Chance) Float64() float64 { return math.Ldexp(c.fraction, c.exponent) }

// Log10 returns the decimal logarithm, which is -Inf for 0.
func (c Chance) Log10() float64 {
	if c.exponent > -1000 {
		return math.Log10(c.Float64())
	}
	return math.Log10(c.fraction) + float64(c.exponent)*(math.Ln2/math.Ln10)
}

// IsZero reports whether the chance is exactly 0.
func (c Chance) IsZero() bool { return c.fraction == 0 }

// IsBound reports whether the true value is known only to lie below c. Every
// other method then describes that bound.
func (c Chance) IsBound() bool { return c.bound }

// Compare returns -1, 0 or +1 as c is less than, equal to or greater than d.
func (c Chance) Compare(d Chance) int {
	if c.IsZero() || d.IsZero() || c.exponent == d.exponent {
		return cmp.Compare(c.fraction, d.fraction)
	}
	return cmp.Compare(c.exponent, d.exponent)
}

// String gives the fewest digits that identify the value: "0.0625",
// "4.394…e-622", or "<1e-260" for a bound.
func (c Chance) String() string {
	if c.bound {
		return "<" + c.Text(1)
	}
	return c.Text(-1)
}

// Text gives the value to at most so many significant digits, laid out as %g
// does. With -1 it uses the fewest that identify the value.
func (c Chance) Text(digits int) string {
	if c.exponent > -1000 {
		return strconv.FormatFloat(c.Float64(), 'g', digits, 64)
	}
	return new(big.Float).SetMantExp(big.NewFloat(c.fraction), c.exponent).Text('g', digits)
}

func (c Chance) plus(d Chance) Chance {
	if c.Compare(d) < 0 {
		c, d = d, c
	}
	return NewChance(c.fraction+math.Ldexp(d.fraction, d.exponent-c.exponent), c.exponent)
}

// Totals says where all the probability is after a move. The three parts add
// up to 1.
type Totals struct {
	OnBoard, Fallen, Arrived Chance
	// Answer is Arrived when the problem has targets, and otherwise OnBoard.
	Answer Chance
}
