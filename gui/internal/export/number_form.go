package export

import "knightwalk/gui/internal/format"

// A Form says how numbers are written. The zero Form gives the digits that
// identify a float, as `solve` prints an answer; any other needs exact numbers.
type Form struct {
	Exact  bool // a fraction in lowest terms
	Paths  bool // a whole number of paths
	Digits int  // so many significant digits, if above 0
}

// NeedsExact reports whether the form calls for exact arithmetic.
func (f Form) NeedsExact() bool { return f != Form{} }

// CheckSingle returns an [*engine.InputError] if the form asks for more than
// [Form.Text] can give.
func (f Form) CheckSingle() error {
	if f.Exact && f.Paths || f.Digits > 0 && (f.Exact || f.Paths) {
		return format.Refuse("choose one of --exact, --paths and --digits; only JSON has room for several")
	}
	return nil
}

// Text writes n.
func (f Form) Text(n format.Number) string {
	switch {
	case !f.NeedsExact():
		return n.Chance.String()
	case n.Chance.IsZero():
		return "0"
	case f.Exact:
		return n.Rat().RatString()
	case f.Paths:
		return n.Paths.Count.String()
	}
	return format.Digits(n.Rat(), f.Digits).String()
}
