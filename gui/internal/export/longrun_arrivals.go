package export

import (
	"context"
	"math/big"
	"slices"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/picture/heatmap"
)

// FindArrivals returns the chance of each of a problem's targets, exactly too if asked.
func FindArrivals(ctx context.Context, p engine.Problem, run *engine.LongRun, exact bool) ([]format.Number, error) {
	if len(p.Targets) == 0 {
		return nil, format.Refuse("this board has no target to arrive on. Add two or more to see which the walk reaches first")
	}
	chances, err := run.Arrivals(ctx)
	fractions := make([]*big.Rat, len(chances))
	if err == nil && exact {
		fractions, err = engine.ExactArrivals(ctx, p)
	}
	if err != nil {
		return nil, err
	}
	arrivals := make([]format.Number, len(chances))
	for i, chance := range chances {
		arrivals[i] = format.Number{Chance: chance, Exact: fractions[i]}
	}
	return arrivals, nil
}

// Arrivals returns the board on which each target shows its own chance.
func Arrivals(board *engine.Board, arrivals []format.Number) Boards {
	const mostNamed = 3
	p := board.Problem()
	grid := &heatmap.Numbers{On: board, Values: make([]float64, p.Rows*p.Columns), Title: "Chance", Chances: true}
	b := Boards{
		Name: "chance of each target", Sentence: "The chance that the walk ends on each target.",
		Grids: []*heatmap.Numbers{grid}, Titles: []string{""},
		asked:    "What is the chance that it ends on each target?",
		headline: headline("Largest chance", slices.MaxFunc(arrivals, func(a, b format.Number) int { return a.Chance.Compare(b.Chance) })),
	}
	if arrivals[0].Exact != nil {
		grid.Exact = make([]*big.Rat, len(grid.Values))
	}
	marked := make([]int, len(arrivals)) // how many squares each has
	for i := range grid.Values {
		entry := board.TargetAt(engine.Square{Row: i / p.Columns, Column: i % p.Columns})
		if entry < 0 {
			continue
		}
		marked[entry]++
		if n := arrivals[entry]; marked[entry] == 1 && !n.Chance.IsBound() {
			if grid.Values[i] = n.Chance.Float64(); grid.Exact != nil {
				grid.Exact[i] = n.Exact
			}
		}
	}
	if slices.Max(marked) > 1 {
		b.Sentence += " A rectangle's is on its first square."
	}
	var rows [][]Cell
	for i, n := range arrivals {
		name := p.Targets[i].From.String()
		if to := p.Targets[i].To; to != p.Targets[i].From {
			name += " to " + to.String()
		}
		if rows = append(rows, []Cell{Words(name), Number(n)}); len(arrivals) <= mostNamed {
			b.Sentence += headline(" On "+name, n) + "."
		}
	}
	b.table = func() ([]string, [][]Cell) { return []string{"target", "chance"}, rows }
	return b
}
