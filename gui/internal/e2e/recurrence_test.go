//go:build linux

package e2e

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A problem is the classic one on a board that need not be square. It is solved
// here, apart from the engine, to check what the window says.
type problem struct{ rows, columns, moves, row, column int }

func classic(size, moves, row, column int) problem { return problem{size, size, moves, row, column} }

func (p problem) String() string {
	return fmt.Sprintf("%d×%d, %d moves from (%d,%d)", p.rows, p.columns, p.moves, p.row, p.column)
}

// A square is a row and a column.
type square [2]int

// onBoard returns the chance of being on the board after each move, from move 0.
func (p problem) onBoard(holes ...square) []float64 {
	grid, totals := make([]float64, p.rows*p.columns), []float64{1}
	grid[p.row*p.columns+p.column] = 1
	for range p.moves {
		next, total := make([]float64, len(grid)), 0.0
		for i, chance := range grid {
			for _, leap := range []square{{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}} {
				r, c := i/p.columns+leap[0], i%p.columns+leap[1]
				if r >= 0 && r < p.rows && c >= 0 && c < p.columns && !slices.Contains(holes, square{r, c}) {
					next[r*p.columns+c] += chance / 8
					total += chance / 8
				}
			}
		}
		grid, totals = next, append(totals, total)
	}
	return totals
}

func (p problem) answer() float64 { return p.onBoard()[p.moves] }

var answeredTitle = regexp.MustCompile(`^(\d+)×(\d+), ([\d,]+) moves? from \((\d+),(\d+)\): (?:[≈>] )?([\d.e+-]+) – Knightwalk$`)

// readTitle returns the classic problem and the answer in a title, if it has them.
func readTitle(title string) (p problem, answer float64, ok bool) {
	parts := answeredTitle.FindStringSubmatch(title)
	if parts == nil {
		return p, 0, false
	}
	for i, number := range []*int{&p.rows, &p.columns, &p.moves, &p.row, &p.column} {
		*number, _ = strconv.Atoi(strings.ReplaceAll(parts[i+1], ",", "")) // they are digits
	}
	answer, err := strconv.ParseFloat(parts[6], 64)
	return p, answer, err == nil
}

// awaitAnswer waits for a problem's answer in the title, and checks it.
func (a *app) awaitAnswer(want problem) {
	a.t.Helper()
	var answer float64
	a.await("the answer to "+want.String(), func() bool {
		p, shown, ok := readTitle(a.title())
		answer = shown
		return ok && p == want
	})
	a.checkAnswer(want, answer)
}

// checkAnswer allows for six digits, and for this recurrence's underflow.
func (a *app) checkAnswer(p problem, got float64) {
	a.t.Helper()
	if want := p.answer(); math.Abs(got-want) > 1e-5*want+1e-300 {
		a.t.Fatalf("the title gives %v for %v, want %v", got, p, want)
	}
}
