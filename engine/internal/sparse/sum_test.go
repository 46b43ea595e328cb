package sparse

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestStretchesAddUpWithinThreeRoundings(t *testing.T) {
	const cells = 23
	random, src := rand.New(rand.NewPCG(6, 88)), make([]float64, 100)
	for i := range src {
		src[i] = math.Ldexp(1+random.Float64(), random.IntN(8))
	}
	var stretches []stretch
	var want [cells]big.Rat
	for range 20_000 {
		to := random.IntN(cells)
		s := stretch{int32(random.IntN(len(src) - cells)), uint16(to), uint16(1 + random.IntN(cells-to)), float64(1 + random.IntN(5))}
		for i, x := range src[s.from:][:s.length] {
			term := new(big.Rat).SetFloat64(x)
			want[to+i].Add(&want[to+i], term.Mul(term, big.NewRat(int64(s.weight), 1)))
		}
		stretches = append(stretches, s)
	}
	plain, fast := make([]float64, cells), make([]float64, cells)
	addStretches(plain, make([]float64, cells), src, stretches)
	addStretchesFast(fast, make([]float64, cells), src, stretches)
	if !slices.Equal(fast, plain) {
		t.Errorf("the kernels differ:\n%v\n%v", fast, plain)
	}
	for i, got := range plain {
		if exact, _ := want[i].Float64(); math.Abs(got-exact) > 3*0x1p-53*exact {
			t.Errorf("cell %d is %v, want %v", i, got, exact)
		}
	}
}
