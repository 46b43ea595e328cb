package sparse

// addStretches adds a block's stretches to its sums by Kahan's method: excess
// keeps what each sum has been rounded up by, and the next term makes up for it.
// A sum of any number of positive terms then errs by two roundings.
func addStretches(sums, excess, src []float64, stretches []stretch) {
	for _, s := range stretches {
		terms := src[s.from:][:s.length]
		sums, excess := sums[s.to:][:len(terms)], excess[s.to:][:len(terms)]
		for i, x := range terms {
			term := float64(s.weight*x) - excess[i] // the conversion keeps the two from being fused
			sum := sums[i] + term
			sums[i], excess[i] = sum, sum-sums[i]-term
		}
	}
}

// Sum adds values up in pairs, so that the error hardly grows with their number.
func Sum(values []float64) float64 {
	if len(values) > 32 {
		return Sum(values[:len(values)/2]) + Sum(values[len(values)/2:])
	}
	var sum float64
	for _, x := range values {
		sum += x
	}
	return sum
}

// SumOf is [Sum] of the values in the given cells.
func SumOf(values []float64, cells []int) float64 {
	if len(cells) > 32 {
		return SumOf(values, cells[:len(cells)/2]) + SumOf(values, cells[len(cells)/2:])
	}
	var sum float64
	for _, cell := range cells {
		sum += values[cell]
	}
	return sum
}
