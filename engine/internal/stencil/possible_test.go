package stencil

import (
	"math/rand/v2"
	"testing"
)

func randomLayout(random *rand.Rand) *Layout {
	rules := Rules{Rows: 1 + random.IntN(6), Columns: 1 + random.IntN(6), Edge: Edge(random.IntN(4)), Backward: random.IntN(3) == 0}
	rules.Start = Point{random.IntN(rules.Rows), random.IntN(rules.Columns)}
	short, long := random.IntN(2), random.IntN(3)
	for r := -2; r <= 2; r++ {
		for c := -2; c <= 2; c++ {
			if min(abs(r), abs(c)) == min(short, long) && max(abs(r), abs(c)) == max(short, long) {
				rules.Leaps = append(rules.Leaps, Point{r, c})
			}
		}
	}
	kinds := make([]uint8, rules.Rows*rules.Columns)
	for range random.IntN(len(kinds)) {
		kinds[random.IntN(len(kinds))] = uint8(Hole + random.IntN(2))
	}
	kinds[rules.Start.Row*rules.Columns+rules.Start.Column] = uint8(Target * random.IntN(2))
	return NewLayout(rules, kinds, Tuning{})
}

// Nothing is dropped in so few moves, so the counts show what is possible.
func TestWhatIsPossibleIsWhatHasACount(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 88))
	for range 3000 {
		p := randomLayout(random)
		var sums Sums
		for g := p.First(); g.Move < 14; {
			run := g.NewRun()
			tallies, err := run.Pass(t.Context(), 1)
			if err != nil {
				t.Fatal(err)
			}
			g, sums = run.Grid(), sums.plus(tallies[0].Sums)
			run.Close()
			wantPossible(t, g, sums)
		}
	}
}

func wantPossible(t *testing.T, g *Grid, sums Sums) {
	t.Helper()
	p := g.layout
	for i := range p.rules.Rows * p.rules.Columns {
		if s := (Point{i / p.rules.Columns, i % p.rules.Columns}); p.CanStand(g.Move, s) != (g.At(s) > 0) {
			t.Fatalf("%+v, move %d: CanStand(%v) is wrong; the count is %v", p.rules, g.Move, s, g.At(s))
		}
	}
	for s, count := range g.Ended() {
		if p.CanEnd(g.Move, s) != (count > 0) {
			t.Fatalf("%+v, move %d: CanEnd(%v) is wrong; the count is %v", p.rules, g.Move, s, count)
		}
	}
	if !p.rules.Backward && (p.CanFall(g.Move) != (sums.Fallen > 0) || p.CanArrive(g.Move) != (sums.Arrived > 0)) {
		t.Fatalf("%+v, move %d: CanFall or CanArrive is wrong; the sums are %+v", p.rules, g.Move, sums)
	}
}
