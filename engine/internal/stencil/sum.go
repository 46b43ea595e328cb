package stencil

import "math/bits"

// longestChain is the most terms that are added one after another. Longer sums
// are split in halves, so that their error grows with the logarithm.
const longestChain = 32

// gather sets dst[i] to the sum of src[cell+i+offset] over the offsets, taken
// pairwise. With more than 8 it needs scratch, len(dst) for each halving.
func (k *Kernel) gather(dst, src []float64, cell int, offsets []int, scratch []float64) {
	switch n := len(offsets); n {
	case 8:
		k.sum8(dst, src, cell, offsets)
	case 4:
		k.sum4(dst, src, cell, offsets)
	case 1:
		copy(dst, src[cell+offsets[0]:])
	default: // n is a multiple of 4, or one more
		half := 1 << (bits.Len(uint(n-1)) - 1)
		k.gather(dst, src, cell, offsets[:half], scratch)
		if n-half == 1 {
			k.add(dst, src[cell+offsets[half]:])
			return
		}
		k.gather(scratch[:len(dst)], src, cell, offsets[half:], scratch[len(dst):])
		k.add(dst, scratch)
	}
}

func (k *Kernel) sumCells(cells []float64) float64 {
	if len(cells) <= longestChain*totalLanes {
		return k.total(cells)
	}
	half := roundUp(len(cells)/2, totalLanes)
	return k.sumCells(cells[:half]) + k.sumCells(cells[half:])
}

func (k *Kernel) sumProducts(src []float64, ps []patch) float64 {
	switch {
	case len(ps) == 0:
		return 0
	case len(ps) <= longestChain:
		return k.dot(src, ps)
	}
	return k.sumProducts(src, ps[:len(ps)/2]) + k.sumProducts(src, ps[len(ps)/2:])
}

// Sums are the counts that a move leaves on the board, and that it ends.
type Sums struct{ OnBoard, Fallen, Arrived float64 }

func (a Sums) plus(b Sums) Sums {
	return Sums{a.OnBoard + b.OnBoard, a.Fallen + b.Fallen, a.Arrived + b.Arrived}
}

func sumBands(bands []Sums) Sums {
	if len(bands) > 8 {
		return sumBands(bands[:len(bands)/2]).plus(sumBands(bands[len(bands)/2:]))
	}
	sum := bands[0]
	for _, band := range bands[1:] {
		sum = sum.plus(band)
	}
	return sum
}
