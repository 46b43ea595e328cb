package export

import (
	"math/big"

	"knightwalk/engine"
	"knightwalk/gui/internal/notation"
)

// MaxDigits is the most significant digits that can be asked for.
const MaxDigits = 100_000

// A Number is a computed quantity, with its exact value if that was asked for.
type Number struct {
	chance engine.Chance
	exact  engine.Fraction // both parts are nil when only the float is known
}

// Float returns the number for a value computed in floating point.
func Float(c engine.Chance) Number { return Number{chance: c} }

// Exact returns the number for a value computed exactly.
func Exact(f engine.Fraction) Number { return Number{exact: f} }

// IsZero reports whether the number is exactly 0.
func (n Number) IsZero() bool {
	if n.exact.Count != nil {
		return n.exact.Count.Sign() == 0
	}
	return n.chance.IsZero()
}

// Chance returns the number in floating point.
func (n Number) Chance() engine.Chance {
	if n.exact.Count == nil {
		return n.chance
	}
	var quotient, fraction big.Float
	quotient.SetPrec(53).Quo(new(big.Float).SetInt(n.exact.Count), new(big.Float).SetInt(n.exact.Total))
	exponent := quotient.MantExp(&fraction)
	x, _ := fraction.Float64()
	return engine.NewChance(x, exponent)
}

// A Form says how numbers are written. The zero Form gives the digits that
// identify a float, as `solve` prints an answer; any other needs exact numbers.
type Form struct {
	Exact  bool // a fraction in lowest terms
	Paths  bool // a whole number of paths
	Digits int  // so many significant digits, if above 0
}

// NeedsExact reports whether the form calls for exact arithmetic.
func (f Form) NeedsExact() bool { return f != Form{} }

// Check returns an [*engine.InputError] if p's chances cannot be had in this form.
func (f Form) Check(p engine.Problem) error {
	if f.Digits < 0 || f.Digits > MaxDigits {
		return notation.Refuse("digits must be 1 to %s, not %s", notation.Grouped(MaxDigits), notation.Grouped(f.Digits))
	}
	if f.Paths {
		if err := p.CheckPaths(); err != nil {
			return err
		}
	}
	if f.NeedsExact() {
		return p.CheckExact()
	}
	return p.Check()
}

// CheckSingle returns an [*engine.InputError] if the form asks for more than
// [Form.Text] can give.
func (f Form) CheckSingle() error {
	if f.Exact && f.Paths || f.Digits > 0 && (f.Exact || f.Paths) {
		return notation.Refuse("choose one of --exact, --paths and --digits; only JSON has room for several")
	}
	return nil
}

// Text writes n.
func (f Form) Text(n Number) string {
	switch {
	case !f.NeedsExact():
		return n.Chance().String()
	case n.IsZero():
		return "0"
	case f.Exact:
		return n.exact.Rat().RatString()
	case f.Paths:
		return n.exact.Count.String()
	}
	return notation.Digits(n.exact.Rat(), f.Digits)
}
