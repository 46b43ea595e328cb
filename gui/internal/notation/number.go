package notation

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"knightwalk/engine"
)

// A Rounded is a number ready to show, and how it stands to the true value.
type Rounded struct {
	// Sign is "=" when Text is exact, "≈" when it is rounded, "below" for a
	// bound, and ">" for a value that would otherwise round up to certainty.
	Sign string
	Text string
}

// String gives the number with its sign, unless it is exact: "0.125",
// "≈ 0.0174", "below 1e-260".
func (r Rounded) String() string {
	if r.Sign == "=" {
		return r.Text
	}
	return r.Sign + " " + r.Text
}

// A Value is a chance as computed, with the exact value where that is known.
type Value struct {
	Chance engine.Chance
	Exact  *big.Rat // nil when unknown
}

// ValueOf returns a chance from the given move of p. It carries the exact
// value when the float is known to have lost nothing.
func ValueOf(c engine.Chance, p engine.Problem, move int) Value {
	v := Value{Chance: c}
	d := len(p.Piece.Leaps())
	dyadic := p.Edge != engine.Legal && d&(d-1) == 0 && float64(move)*math.Log2(float64(d)) <= 52
	if !c.IsBound() && (c.IsZero() || move == 0 || dyadic) {
		v.Exact = new(big.Rat).SetFloat64(c.Float64())
	}
	return v
}

// Totals is [engine.Totals] ready to show.
type Totals struct{ OnBoard, Fallen, Arrived, Answer Value }

// TotalsOf returns the totals of a forward frame. One part is exactly 1 when
// the other two are 0.
func TotalsOf(t engine.Totals, p engine.Problem, move int) Totals {
	part := func(c, other, another engine.Chance) Value {
		if other.IsZero() && another.IsZero() {
			return Value{Chance: engine.NewChance(1, 0), Exact: big.NewRat(1, 1)}
		}
		return ValueOf(c, p, move)
	}
	totals := Totals{
		OnBoard: part(t.OnBoard, t.Fallen, t.Arrived),
		Fallen:  part(t.Fallen, t.OnBoard, t.Arrived),
		Arrived: part(t.Arrived, t.OnBoard, t.Fallen),
	}
	totals.Answer = totals.OnBoard
	if len(p.Targets) > 0 {
		totals.Answer = totals.Arrived
	}
	return totals
}

// Decimal rounds to so many significant digits, and never to 0 or 1 unless the
// value is that.
func (v Value) Decimal(digits int) Rounded { return v.round(digits, 0) }

// Percent is Decimal for a percentage, with " %" after it.
func (v Value) Percent(digits int) Rounded {
	r := v.round(digits, 2)
	r.Text += " %"
	return r
}

// round writes the value times 10^shift.
func (v Value) round(digits, shift int) Rounded {
	sign, d := "≈", decimal{}
	switch {
	case v.Exact != nil:
		var exact bool
		if d, exact = roundRat(v.Exact, digits); exact {
			sign = "="
		}
	case v.Chance.IsBound():
		sign, d = "below", parseDecimal(v.Chance.Text(1))
	case v.Chance.IsZero():
		sign = "="
	default:
		d = parseDecimal(v.Chance.Text(digits))
	}
	if sign == "≈" && d.digits == "1" && d.exponent == 0 {
		sign, d = ">", decimal{strings.Repeat("9", digits), -1}
	}
	d.exponent += shift
	return Rounded{sign, d.String()}
}

// Digits writes x to n significant digits, rounded half to even, keeping the
// trailing zeros.
func Digits(x *big.Rat, n int) string {
	d, _ := roundRat(x, n)
	if d.digits != "" {
		d.digits += strings.Repeat("0", n-len(d.digits))
	}
	return d.String()
}

// A decimal is d.ddd × 10^exponent. Zero has no digits.
type decimal struct {
	digits   string
	exponent int
}

// parseDecimal reads a positive number as %g writes it.
func parseDecimal(text string) decimal {
	mantissa, power, _ := strings.Cut(text, "e")
	exponent, _ := strconv.Atoi(power) // 0 when there is none
	whole, part, _ := strings.Cut(mantissa, ".")
	digits := strings.TrimLeft(whole+part, "0")
	return decimal{strings.TrimRight(digits, "0"), exponent + len(digits) - len(part) - 1}
}

// roundRat rounds x ≥ 0 half to even, and reports whether that lost nothing.
func roundRat(x *big.Rat, digits int) (decimal, bool) {
	if x.Sign() == 0 {
		return decimal{}, true
	}
	// The bit lengths give a decimal exponent that is at most two too small.
	exponent := int(math.Floor(float64(x.Num().BitLen()-x.Denom().BitLen()-1) * (math.Ln2 / math.Ln10)))
	for limit := powerOfTen(digits); ; exponent++ {
		shift := digits - 1 - exponent
		top := new(big.Int).Mul(x.Num(), powerOfTen(max(shift, 0)))
		bottom := new(big.Int).Mul(x.Denom(), powerOfTen(max(-shift, 0)))
		whole, rest := top.QuoRem(top, bottom, new(big.Int))
		if whole.Cmp(limit) >= 0 {
			continue
		}
		if half := new(big.Int).Lsh(rest, 1).Cmp(bottom); half > 0 || half == 0 && whole.Bit(0) == 1 {
			whole.Add(whole, big.NewInt(1))
		}
		text := whole.String()
		return decimal{strings.TrimRight(text, "0"), exponent + len(text) - digits}, rest.Sign() == 0
	}
}

func powerOfTen(n int) *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(n)), nil)
}

// String uses an exponent for values under 0.0001, as %g does.
func (d decimal) String() string {
	switch point := d.exponent + 1; {
	case d.digits == "":
		return "0"
	case d.exponent < -4:
		power := strconv.Itoa(-d.exponent)
		if len(power) == 1 {
			power = "0" + power
		}
		return decimal{d.digits, 0}.String() + "e-" + power
	case point <= 0:
		return "0." + strings.Repeat("0", -point) + d.digits
	case point >= len(d.digits):
		return d.digits + strings.Repeat("0", point-len(d.digits))
	default:
		return d.digits[:point] + "." + d.digits[point:]
	}
}

// Grouped writes a whole number with commas between its thousands.
func Grouped(n int) string { return groupDigits(strconv.Itoa(n)) }

// Whole writes a whole number in groups of thousands or, if it has more than
// most digits, as its two ends and its length: "2358…7065 (24 digits)".
func Whole(n *big.Int, most int) string {
	digits := n.String()
	if len(digits) <= most {
		return groupDigits(digits)
	}
	return elide(digits, 9) + " (" + Grouped(len(digits)) + " digits)"
}

// Fraction writes x in lowest terms, with "…" in the middle of a numerator or
// denominator of more than most digits.
func Fraction(x *big.Rat, most int) string {
	if x.IsInt() {
		return elide(x.Num().String(), most)
	}
	return elide(x.Num().String(), most) + "/" + elide(x.Denom().String(), most)
}

func elide(digits string, most int) string {
	if len(digits) <= most {
		return digits
	}
	keep := max(1, (most-1)/2)
	return digits[:keep] + "…" + digits[len(digits)-keep:]
}

func groupDigits(digits string) string {
	var b strings.Builder
	for i := range len(digits) {
		if i > 0 && digits[i-1] != '-' && (len(digits)-i)%3 == 0 {
			b.WriteByte(',')
		}
		b.WriteByte(digits[i])
	}
	return b.String()
}
