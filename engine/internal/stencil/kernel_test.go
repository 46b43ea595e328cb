package stencil

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
)

// noise returns counts of many sizes, whose sum depends on the order of adding.
func noise(random *rand.Rand, n int) []float64 {
	counts := make([]float64, n)
	for i := range counts {
		counts[i] = math.Ldexp(random.Float64(), random.IntN(8))
	}
	return counts
}

func noisyPatches(random *rand.Rand, n int) []patch {
	ps := make([]patch, n)
	for i := range ps {
		ps[i] = patch{cell: (2*i + random.IntN(2)) * lanes, factors: [lanes]float64(noise(random, lanes))}
	}
	return ps
}

// outputs runs each of a kernel's loops over n groups of lanes. Whole arrays are
// returned, so that a write outside the range shows too.
func outputs(k *Kernel, n int) map[string][]float64 {
	random := rand.New(rand.NewPCG(688, uint64(n)))
	const cell = 100
	src, ps := noise(random, 2*cell+n*totalLanes), noisyPatches(random, n)
	offsets := []int{-41, 38, -39, 40, -80, 79, -79, 80}
	results := map[string][]float64{"total": {k.total(src[:n*totalLanes])}, "dot": {k.dot(src, ps)}}
	for name, loop := range map[string]func(dst []float64){
		"sum8":       func(dst []float64) { k.sum8(dst[1:][:n*lanes], src, cell, offsets) },
		"sum4":       func(dst []float64) { k.sum4(dst[1:][:n*lanes], src, cell, offsets[:4]) },
		"knight":     func(dst []float64) { k.knight(dst[1:][:n*lanes], src, cell, offsets) },
		"add":        func(dst []float64) { k.add(dst[1:][:n*lanes], src[3:]) },
		"multiply":   func(dst []float64) { k.multiply(dst, ps) },
		"addProduct": func(dst []float64) { k.addProduct(dst, src, ps) },
	} {
		results[name] = slices.Clone(src[7:])
		loop(results[name])
	}
	return results
}

func TestEveryKernelMatchesPlainGoBitForBit(t *testing.T) {
	kernels := Kernels()
	for _, k := range kernels {
		t.Run(k.Name, func(t *testing.T) {
			for n := 1; n <= 40; n++ {
				got := outputs(k, n)
				for name, want := range outputs(kernels[len(kernels)-1], n) {
					if !slices.Equal(got[name], want) {
						t.Fatalf("%s over %d groups gives %v, want %v", name, n, got[name], want)
					}
				}
				if !slices.Equal(got["knight"], got["sum8"]) {
					t.Fatalf("knight and sum8 differ over %d groups", n)
				}
			}
		})
	}
}

// recurExactly is what recur should leave in dst, by arithmetic that cannot overflow.
func recurExactly(dst, src []int64, cell int, step *recurrence) (fits bool) {
	fits = true
	for i := range dst {
		sum := new(big.Int)
		for _, offset := range step.offsets {
			sum.Add(sum, big.NewInt(src[cell+i+offset]))
		}
		sum.Mul(sum, new(big.Int).SetUint64(step.factor)).Add(sum, big.NewInt(1<<(factorBits-1)))
		dst[i] = sum.Rsh(sum, factorBits).Int64() - dst[i]
		fits = fits && -step.limit <= dst[i] && dst[i] < step.limit
	}
	return fits
}

func TestRecurRoundsOnceAndReportsACellPastTheLimit(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 88))
	const limit = 1 << 57
	cells := func(n int, size int64) []int64 {
		x := make([]int64, n)
		for i := range x {
			x[i] = random.Int64N(2*size) - size
		}
		return x
	}
	outcomes := map[bool]int{}
	for range 600 {
		n, src, before := 1+random.IntN(50), cells(250, limit>>random.IntN(4)), cells(70, limit/2)
		step := &recurrence{random.Perm(100)[:1+random.IntN(64)], uint64(random.Uint32() >> random.IntN(6)), limit, 0}
		if w := 22; random.IntN(3) == 0 {
			step.offsets, step.knightWidth = []int{-2*w - 1, -2*w + 1, -w - 2, -w + 2, w - 2, w + 2, 2*w - 1, 2*w + 1}, w
		}
		before[n] = math.MaxInt64 // not recur's to judge
		want := slices.Clone(before)
		fits := recurExactly(want[:n], src, 45, step)
		outcomes[fits]++
		for _, k := range Kernels() {
			got := slices.Clone(before)
			if k.recur(got[:n], src, 45, step) != fits || !slices.Equal(got, want) {
				t.Fatalf("%s over %d cells gives %v, want %v, and that they fit: %t", k.Name, n, got, want, fits)
			}
		}
	}
	if len(outcomes) < 2 {
		t.Errorf("the cases had one outcome only: %v", outcomes)
	}
}

// Small whole numbers add up exactly, in any order.
func TestGatherAddsEveryLeapOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 88))
	src := make([]float64, 200)
	for i := range src {
		src[i] = float64(random.IntN(1 << 30))
	}
	for _, k := range Kernels() {
		for leaps := 1; leaps <= 64; leaps++ {
			if leaps%4 > 1 {
				continue
			}
			offsets, got := random.Perm(100)[:leaps], make([]float64, 3*lanes)
			k.gather(got, src, 5, offsets, make([]float64, 3*len(got)))
			for i := range got {
				want := 0.0
				for _, offset := range offsets {
					want += src[5+i+offset]
				}
				if got[i] != want {
					t.Fatalf("%s, %d leaps: cell %d is %v, want %v", k.Name, leaps, i, got[i], want)
				}
			}
		}
	}
}

func BenchmarkKernels(b *testing.B) {
	const width = 1003 // as for a knight on 1000×1000
	src, dst := noise(rand.New(rand.NewPCG(6, 88)), 4096), make([]float64, 1024)
	offsets := []int{-width/2 - 2, width/2 - 1, -width / 2, width/2 + 1, -width - 1, width - 1, -width, width}
	for _, k := range Kernels() {
		for name, loop := range map[string]func(){
			"sum8":   func() { k.sum8(dst, src, 1024, offsets) },
			"knight": func() { k.knight(dst, src, 1024, offsets) },
			"total":  func() { k.total(dst) },
		} {
			b.Run(k.Name+"/"+name, func(b *testing.B) {
				b.SetBytes(8 * 1024)
				for b.Loop() {
					loop()
				}
			})
		}
	}
}
