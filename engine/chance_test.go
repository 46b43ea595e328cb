package engine_test

import (
	"math"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"knightwalk/engine"
)

func TestChanceText(t *testing.T) {
	for _, c := range []struct {
		chance engine.Chance
		digits int
		want   string
	}{
		{engine.Chance{}, -1, "0"},
		{engine.NewChance(1, 0), -1, "1"},
		{engine.NewChance(1, -4), -1, "0.0625"},
		{engine.NewChance(1, -4), 2, "0.062"},
		{engine.NewChance(1, -1074), 15, "4.94065645841247e-324"},
		{engine.NewChance(1, -1074), 0, "5e-324"},
		// 2^1000000 is 9.9006562292958982506979…e301029.
		{engine.NewChance(1, -1_000_000), 12, "1.0100340592e-301030"},
		{engine.AsBound(engine.NewChance(1, -4)), 1, "0.07"},
		{engine.AsBound(engine.NewChance(1, -4)), 17, "0.0625"},
		{engine.AsBound(engine.NewChance(0.91, 0)), -1, "1"},
		{engine.AsBound(engine.NewChance(1, -1_000_000)), 1, "2e-301030"},
	} {
		if got := c.chance.Text(c.digits); got != c.want {
			t.Errorf("Text(%d) is %q, want %q", c.digits, got, c.want)
		}
	}
	if got := engine.AsBound(engine.NewChance(1, -2000)).String(); got != "<9e-603" { // 8.7098…e-603
		t.Errorf("a bound reads %q, want <9e-603", got)
	}
}

// big.Float writes every digit before it rounds, which is slow and right.
func TestTinyChancesReadAsBigFloatWritesThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		fraction, exponent := rapid.Float64Range(0.5, 1).Draw(t, "fraction"), rapid.IntRange(-5000, -990).Draw(t, "exponent")
		c, x := engine.NewChance(fraction, exponent), new(big.Float).SetMantExp(big.NewFloat(fraction), exponent)
		for _, digits := range []int{1, 2, 6, 15, 17, 40} {
			if got, want := c.Text(digits), x.Text('g', digits); got != want {
				t.Fatalf("Text(%d) is %s, want %s", digits, got, want)
			}
		}
		back, _, err := big.ParseFloat(c.String(), 10, 53, big.ToNearestEven)
		if err != nil || back.Cmp(x) != 0 || strings.Index(c.String(), "e") > 18 {
			t.Fatalf("%s does not read back as %s", c, x.Text('g', 20))
		}
		if bound, _, _ := big.ParseFloat(engine.AsBound(c).Text(1), 10, 200, big.ToNearestEven); bound.Cmp(x) < 0 {
			t.Fatalf("the bound %v is below %s", engine.AsBound(c), c)
		}
	})
}

func TestChancesBelowAFloatKeepTheirOrder(t *testing.T) {
	rising := []engine.Chance{{}, engine.NewChance(0.9, -9000), engine.NewChance(0.6, -8999), engine.NewChance(0.7, -8999), engine.NewChance(1, 0)}
	for i, c := range rising[1:] {
		if below := rising[i]; c.Compare(below) != 1 || below.Compare(c) != -1 || c.Log10() <= below.Log10() {
			t.Errorf("%v does not come after %v", c, below)
		}
	}
	if c := engine.NewChance(1, -10_000); c.Float64() != 0 || c.IsZero() || math.Abs(c.Log10()+3010.299956639812) > 1e-9 {
		t.Errorf("2^-10000 is %v as a float, with logarithm %v", c.Float64(), c.Log10())
	}
}

func BenchmarkChanceString(b *testing.B) {
	c := engine.NewChance(0.7, -6_000_000)
	for b.Loop() {
		_ = c.String()
	}
}
