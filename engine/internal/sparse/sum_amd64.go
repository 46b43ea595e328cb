//go:build !purego

package sparse

import "golang.org/x/sys/cpu"

// addStretchesFast is [addStretches], bit for bit, four cells at a time.
func addStretchesFast(sums, excess, src []float64, stretches []stretch) {
	if cpu.X86.HasAVX2 {
		addStretchesAVX2(sums, excess, src, stretches)
	} else {
		addStretches(sums, excess, src, stretches)
	}
}

//go:noescape
func addStretchesAVX2(sums, excess, src []float64, stretches []stretch)
