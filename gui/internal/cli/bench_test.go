package cli

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"
)

// BenchmarkSolveBatch times `solve`, from text to text, on 100,000 problems
// within LeetCode's bounds, beside the textbook's bare loop on the same ones.
// It must take under a fifth of that time.
func BenchmarkSolveBatch(b *testing.B) {
	random := rand.New(rand.NewPCG(6, 88))
	problems := make([][4]int, 100_000)
	var text strings.Builder
	for i := range problems {
		n := 1 + random.IntN(25)
		problems[i] = [4]int{n, random.IntN(101), random.IntN(n), random.IntN(n)}
		fmt.Fprintln(&text, n, problems[i][1], problems[i][2], problems[i][3])
	}
	for b.Loop() {
		began := time.Now()
		got := runApp(b.Context(), App{Stdin: strings.NewReader(text.String())}, "solve")
		ours, lines := time.Since(began), strings.Fields(got.stdout)
		if len(lines) != len(problems) {
			b.Fatalf("%d answers; %s", len(lines), got.stderr)
		}
		want := make([]float64, len(problems))
		began = time.Now()
		for i, p := range problems {
			want[i] = textbook(p[0], p[1], p[2], p[3])
		}
		theirs := time.Since(began)
		for i, line := range lines {
			if x, err := strconv.ParseFloat(line, 64); err != nil || math.Abs(x-want[i]) > 1e-12*want[i] {
				b.Fatalf("%v: got %s, want %v", problems[i], line, want[i])
			}
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(ours.Seconds(), "solve-s")
		b.ReportMetric(theirs.Seconds(), "textbook-s")
		b.ReportMetric(ours.Seconds()/theirs.Seconds(), "ratio")
		if ours > theirs/5 {
			b.Errorf("solve took %v, over a fifth of the textbook's %v", ours, theirs)
		}
	}
}

var leaps = [8][2]int{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}

// textbook is the loop of the peer textbook.go: a fresh grid for each move, and
// each square scattered to its eight neighbours.
func textbook(n, k, row, column int) (sum float64) {
	grid := func() [][]float64 {
		g := make([][]float64, n)
		for r := range g {
			g[r] = make([]float64, n)
		}
		return g
	}
	now := grid()
	now[row][column] = 1
	for range k {
		then := grid()
		for r, row := range now {
			for c, p := range row {
				scatter(then, n, r, c, p)
			}
		}
		now = then
	}
	for _, row := range now {
		for _, p := range row {
			sum += p
		}
	}
	return sum
}

// scatter is small enough to be inlined.
func scatter(then [][]float64, n, r, c int, p float64) {
	if p == 0 {
		return
	}
	for _, l := range leaps {
		if y, x := r+l[0], c+l[1]; y >= 0 && y < n && x >= 0 && x < n {
			then[y][x] += p / 8
		}
	}
}
