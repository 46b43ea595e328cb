package engine

import (
	"math"
	"math/big"
	"strconv"
	"strings"
)

// String gives the fewest digits that identify the value: "0.0625",
// "4.394…e-622", or "<3e-541" for a bound.
func (c Chance) String() string {
	if c.bound {
		return "<" + c.Text(1)
	}
	return c.Text(-1)
}

// Text gives the value to at most so many significant digits, laid out as %g
// does. With -1 it uses the fewest that identify the value. A bound is rounded
// up, so that it stays true, and has at most 15 digits, or one for -1.
func (c Chance) Text(digits int) string {
	const always, enough = 15, 17 // digits that a float always keeps, and that identify it
	switch {
	case c.bound && !c.IsZero():
		text, _ := c.scientific(min(max(digits, 1), always), true)
		if x, err := strconv.ParseFloat(text, 64); err == nil && c.fitsFloat() {
			return strconv.FormatFloat(x, 'g', -1, 64)
		}
		return text
	case c.fitsFloat():
		return strconv.FormatFloat(c.Float64(), 'g', digits, 64)
	case digits >= 0:
		text, _ := c.scientific(max(digits, 1), false)
		return text
	}
	for digits = always; ; digits++ {
		if text, identifies := c.scientific(digits, false); identifies || digits == enough {
			return text
		}
	}
}

// scientific rounds c, which is not 0, to so many digits: up, or to the nearest.
// It also reports whether the text reads back as c. Its cost grows only with
// the logarithm of the exponent.
func (c Chance) scientific(digits int, up bool) (text string, identifies bool) {
	x := new(big.Float).SetMantExp(big.NewFloat(c.fraction), c.exponent)
	precision := uint(4*digits + 128)
	// The first guess at the decimal exponent may be one too small.
	for exponent := int(math.Floor(c.Log10() - 1e-6)); ; exponent++ {
		shift := digits - 1 - exponent
		scale := tenTo(shift, precision)
		scaled := new(big.Float).Mul(x, scale)
		whole, accuracy := scaled.Int(nil)
		if len(whole.String()) > digits {
			continue
		}
		half := scaled.Sub(scaled, new(big.Float).SetInt(whole)).Cmp(big.NewFloat(0.5))
		if up && accuracy != big.Exact || half > 0 || half == 0 && whole.Bit(0) == 1 {
			whole.Add(whole, big.NewInt(1))
		}
		back := new(big.Float).SetPrec(53).Quo(new(big.Float).SetInt(whole), scale)
		all := whole.String()
		mantissa := strings.TrimSuffix(all[:1]+"."+strings.TrimRight(all[1:], "0"), ".")
		return mantissa + "e" + strconv.Itoa(len(all)-1-shift), back.Cmp(x) == 0
	}
}

// tenTo returns 10^n, by repeated squaring.
func tenTo(n int, precision uint) *big.Float {
	power, square := big.NewFloat(1).SetPrec(precision), big.NewFloat(10).SetPrec(precision)
	for left := max(n, -n); left > 0; left >>= 1 {
		if left&1 == 1 {
			power.Mul(power, square)
		}
		square.Mul(square, square)
	}
	if n < 0 {
		power.Quo(big.NewFloat(1), power)
	}
	return power
}
