package engine

import "context"

// Plain returns the chance on every square after the problem's last move, as
// grid[row][column], by the recurrence as a textbook gives it: two grids, and
// each square's chance shared among its steps. It takes O(k·n²) time
// and O(n²) space.
//
// It is here to be read, and for the fast engine to be tested against. It is
// slow, and it underflows; for answers use [Solve] or [Run].
func Plain(ctx context.Context, p Problem) ([][]float64, error) {
	board, err := NewBoard(p)
	if err != nil {
		return nil, err
	}
	p = board.Problem()
	now, next := emptyGrid(p), emptyGrid(p)
	starts := board.Starts()
	for _, s := range starts {
		now[s.Row][s.Column] = 1 / float64(len(starts))
	}
	var steps []WeightedStep
	for range p.Moves {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for r, row := range now {
			for c, chance := range row {
				steps = board.AppendWeightedSteps(steps[:0], Square{r, c})
				for _, step := range steps {
					if step.Outcome == Lands || step.Outcome == Stays {
						next[step.To.Row][step.To.Column] += chance * float64(step.Weight) / float64(step.Total)
					}
				}
			}
			clear(row)
		}
		now, next = next, now
	}
	return now, nil
}

func emptyGrid(p Problem) [][]float64 {
	grid := make([][]float64, p.Rows)
	for r := range grid {
		grid[r] = make([]float64, p.Columns)
	}
	return grid
}
