package format

import (
	"math/big"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"knightwalk/engine"
)

func checkTexts(t *testing.T, pairs [][2]string) {
	t.Helper()
	for _, pair := range pairs {
		if pair[0] != pair[1] {
			t.Errorf("got %q, want %q", pair[0], pair[1])
		}
	}
}

func TestRoundingSaysWhatItIs(t *testing.T) {
	float := func(x float64) Number { return Number{Chance: engine.NewChance(x, 0)} }
	exact := func(a, b int64) Number { return Number{Exact: big.NewRat(a, b)} }
	checkTexts(t, [][2]string{
		{exact(1, 16).Decimal(6).String(), "0.0625"},
		{exact(1, 16).Decimal(2).String(), "≈ 0.062"},
		{exact(1, 16).Percent(4).String(), "6.25 %"},
		{exact(1, 1).Percent(2).String(), "100 %"},
		{exact(0, 1).Percent(2).String(), "0 %"},
		{exact(99999, 100000).Decimal(3).String(), "> 0.999"},
		{float(1).Percent(3).String(), "> 99.9 %"},
		{float(0).Decimal(3).String(), "0"},
		{float(0.125).Decimal(6).String(), "≈ 0.125"},
		{float(0.09996).Decimal(3).String(), "≈ 0.1"},
		{float(2.5e-5).Decimal(3).String(), "≈ 2.5e-05"},
		{float(2.5e-5).Percent(3).String(), "≈ 0.0025 %"},
		{Number{Chance: engine.NewChance(1, -2000)}.Decimal(3).String(), "≈ 8.71e-603"},
	})
}

func TestOnlyALosslessFloatIsExact(t *testing.T) {
	half, legal := engine.NewChance(0.5, 0), engine.Problem{Edge: engine.Legal}
	if NumberOf(half, engine.Problem{}, 17).Exact == nil {
		t.Error("17 moves of a knight take 51 bits, and are exact")
	}
	if NumberOf(half, engine.Problem{}, 18).Exact != nil || NumberOf(half, legal, 1).Exact != nil {
		t.Error("a float that may be rounded was called exact")
	}
	almost := engine.Totals{OnBoard: engine.NewChance(0.9999999999999999, 0)}
	if got := TotalsOf(almost, legal, 50).Answer.Decimal(17).String(); got != "1" {
		t.Errorf("with nothing fallen, %s is on the board", got)
	}
}

// strconv rounds a float's exact value half to even too, by other means.
func TestDigitsAgreesWithStrconv(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x, n := rapid.Float64Range(1e-300, 1).Draw(t, "x"), rapid.IntRange(1, 40).Draw(t, "digits")
		got, _ := new(big.Rat).SetString(Digits(new(big.Rat).SetFloat64(x), n).String())
		if want, _ := new(big.Rat).SetString(strconv.FormatFloat(x, 'e', n-1, 64)); got.Cmp(want) != 0 {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestLongNumbers(t *testing.T) {
	paths, _ := new(big.Int).SetString("235859346718464697567065", 10)
	checkTexts(t, [][2]string{
		{Digits(big.NewRat(1, 16), 5).String(), "0.062500"},
		{Digits(big.NewRat(3, 8), 2).String(), "0.38"},
		{Digits(big.NewRat(1, 1), 3).String(), "1.00"},
		{Digits(new(big.Rat), 3).String(), "0"},
		{Grouped(999), "999"},
		{Grouped(-100000), "-100,000"},
		{Whole(big.NewInt(18678652), 8), "18,678,652"},
		{Whole(paths, 20), "2358…7065 (24 digits)"},
		{Fraction(big.NewRat(2, 32), 5), "1/16"},
		{Fraction(big.NewRat(4, 4), 5), "1"},
		{Fraction(big.NewRat(7, 12345678), 5), "7/12…78"},
	})
}
