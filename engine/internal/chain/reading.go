package chain

import "math"

const (
	// accuracy is the relative error that an [Estimate] is vouched to.
	accuracy = 1e-9
	// rounding allows for the relative error of a few operations on floats.
	rounding = 1e-15
)

// An Estimate is a chance to a relative 1e-9 or, when that cannot be vouched
// for, a power of ten that lies above it.
type Estimate struct {
	Value   float64
	IsBound bool
}

// A reading is a value that is known to ±doubt. The zero reading is exactly 0.
type reading struct{ value, doubt float64 }

func (r reading) plus(s reading) reading { return reading{r.value + s.value, r.doubt + s.doubt} }

func (r reading) scaled(k float64) reading { return reading{k * r.value, k * r.doubt} }

func (r reading) over(k float64) reading { return reading{r.value / k, r.doubt / k} }

// times multiplies two readings that are not negative.
func (r reading) times(s reading) reading {
	return reading{r.value * s.value, r.doubt*(s.value+s.doubt) + r.value*s.doubt}
}

// sign returns exactly 0 for the zero reading, and exactly 1 for any other.
func (r reading) sign() reading {
	if r == (reading{}) {
		return r
	}
	return reading{value: 1}
}

// estimate vouches for a chance if it can, and otherwise bounds it.
func (r reading) estimate() Estimate {
	if r.doubt <= accuracy*r.value {
		return Estimate{Value: min(r.value, 1)}
	}
	power := math.Ceil(math.Log10(max(r.value, 0) + r.doubt))
	return Estimate{Value: math.Pow10(min(int(power), 0)), IsBound: true}
}

// A blurred is a positive vector whose elements are each known to ±doubt.
type blurred struct {
	values []float64
	doubt  float64
}

func (b blurred) at(i int) reading { return reading{max(b.values[i], 0), b.doubt} }
