package format

import "strconv"

// A Notation is one way to write all the chances of a picture. The zero Notation
// writes plain decimals, and "<0.0001" for what is less.
type Notation struct {
	Power      int  // every number is in units of ten to this power
	Scientific bool // every number has an exponent of its own
}

// Write is [Rounded.Brief] in the notation. In units of a power it has no "%".
func (n Notation) Write(r Rounded) string {
	least := leastPlain
	if n.Power != 0 {
		r.decimal.exponent -= n.Power
		r.percent, least = false, leastPlain+1
	}
	switch exponent := r.decimal.exponent; {
	case r.decimal.digits == "":
	case n.Scientific:
		percent := ""
		if r.percent {
			percent = "%"
		}
		r.decimal.exponent, r.percent = 0, false
		return r.Brief() + "e" + strconv.Itoa(exponent) + percent
	case exponent < least:
		r.Sign, r.decimal = Below, Decimal{"1", least}
	}
	return r.Brief()
}
