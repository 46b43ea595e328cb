//go:build !amd64 || purego

package sparse

func addStretchesFast(sums, excess, src []float64, stretches []stretch) {
	addStretches(sums, excess, src, stretches)
}
