package engine

import (
	"math/big"
	"math/bits"
)

const (
	limbBits = 60
	limbMask = 1<<limbBits - 1
)

// limbs is a whole number in base 2^60, lowest limb first, in space that the
// caller has made large enough. The four spare bits let eight numbers be added
// at once with a single carry.
type limbs []uint64

// addAll adds the numbers from[i:i+width] for each i in starts. The number at
// from[0] must be 0: it fills up the last eight.
func (x limbs) addAll(from limbs, starts []int, width int) {
	for ; len(starts) >= 8; starts = starts[8:] {
		x.addEight(from, (*[8]int)(starts), width)
	}
	if len(starts) > 0 {
		var last [8]int
		copy(last[:], starts)
		x.addEight(from, &last, width)
	}
}

func (x limbs) addEight(from limbs, starts *[8]int, width int) {
	low := x[:width]
	a, b, c, d := from[starts[0]:][:width], from[starts[1]:][:width], from[starts[2]:][:width], from[starts[3]:][:width]
	e, f, g, h := from[starts[4]:][:width], from[starts[5]:][:width], from[starts[6]:][:width], from[starts[7]:][:width]
	var carry uint64
	for i := range low {
		carry += low[i] + a[i] + b[i] + c[i] + d[i] + e[i] + f[i] + g[i] + h[i]
		low[i] = carry & limbMask
		carry >>= limbBits
	}
	if carry != 0 {
		x[width] += carry
	}
}

// add adds y, which is as wide as x.
func (x limbs) add(y limbs) {
	var carry uint64
	for i, limb := range y {
		carry += x[i] + limb
		x[i] = carry & limbMask
		carry >>= limbBits
	}
}

// multiply multiplies x by each of the factors, which are below 2^60.
func (x limbs) multiply(factors []uint64) {
	for _, factor := range factors {
		var carry uint64
		for i, limb := range x {
			high, low := bits.Mul64(limb, factor)
			carry += low & limbMask
			x[i] = carry & limbMask
			carry = carry>>limbBits + (high<<(64-limbBits) | low>>limbBits)
		}
	}
}

// limbFactors splits n, which has only small primes, into factors for multiply.
// It returns none for 1.
func limbFactors(n *big.Int) []uint64 {
	var factors []uint64
	rest := new(big.Int).Set(n)
	for prime := uint64(2); rest.BitLen() > 1; prime++ {
		for range divideOut(rest, new(big.Int).SetUint64(prime), rest.BitLen()) {
			if len(factors) == 0 || factors[len(factors)-1] > limbMask/prime {
				factors = append(factors, 1)
			}
			factors[len(factors)-1] *= prime
		}
	}
	return factors
}

// toInt returns a copy of x as a big.Int.
func (x limbs) toInt() *big.Int {
	for len(x) > 0 && x[len(x)-1] == 0 {
		x = x[:len(x)-1]
	}
	words := make([]big.Word, (len(x)*limbBits+bits.UintSize-1)/bits.UintSize)
	for i, limb := range x {
		word, shift := i*limbBits/bits.UintSize, i*limbBits%bits.UintSize
		for ; limb != 0; word, shift = word+1, 0 {
			words[word] |= big.Word(limb << shift)
			limb >>= bits.UintSize - shift
		}
	}
	return new(big.Int).SetBits(words)
}
