package look

import "testing"

func TestFewDigits(t *testing.T) {
	for n, want := range map[int64]string{9999: "9,999", 10_000: "10k", 999_600: "1M", 29_772_505: "29.8M", 75_524_306_761: "75.5B"} {
		if got := FewDigits(n); got != want {
			t.Errorf("%d: got %s, want %s", n, got, want)
		}
	}
}
