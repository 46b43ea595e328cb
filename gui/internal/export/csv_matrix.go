package export

import (
	"cmp"
	"context"
	"io"
	"math/big"
	"slices"
	"strconv"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
)

// maxMatrixSteps limits a matrix's squares times the most steps from one.
const maxMatrixSteps = 10_000_000

func checkMatrix(job Job) error {
	p := job.Problem
	steps := p.Rows * p.Columns * p.StepsPerSquare()
	switch {
	case p.Endless:
		return format.Refuse("an endless board has an endless matrix; give the board a size")
	case job.Form.Paths:
		return format.Refuse("a matrix holds chances, not counts of paths; --exact gives them as fractions")
	case steps > maxMatrixSteps:
		return format.Refuse("a matrix is limited to %s squares × steps from a square, and this one has about %s; choose a smaller board",
			format.Grouped(maxMatrixSteps), format.Grouped(steps))
	}
	return checkBytes(float64(steps)*float64(job.Form.Digits), "ask for fewer digits")
}

// writeMatrix gives the steps from every square on which the piece can stand
// before a move. A target has them, since a start there is not a landing.
func writeMatrix(ctx context.Context, w io.Writer, job Job) error {
	p := job.Problem
	board, err := engine.NewBoard(p)
	if err != nil {
		return err
	}
	lines := []byte("from_row,from_column,to_row,to_column,probability\n")
	var steps []engine.WeightedStep
	texts := map[[2]int64]string{} // there are few different chances
	for i := 0; i < p.Rows*p.Columns && err == nil; i++ {
		from := engine.Square{Row: i / p.Columns, Column: i % p.Columns}
		if steps = steps[:0]; board.Kind(from) != engine.Trap || from == p.Start && !p.AnyStart {
			steps = merged(board.AppendWeightedSteps(steps, from))
		}
		for _, step := range steps {
			chance := [2]int64{step.Weight, step.Total}
			if texts[chance] == "" {
				texts[chance] = job.Form.Text(format.Counted(engine.Fraction{Count: big.NewInt(step.Weight), Total: big.NewInt(step.Total)}))
			}
			to := "fallen,"
			if step.Outcome != engine.Falls {
				to = strconv.Itoa(step.To.Row) + "," + strconv.Itoa(step.To.Column)
			}
			lines = appendCell(lines, to+","+texts[chance], from.Row, from.Column)
		}
		_, err = w.Write(lines)
		lines, err = lines[:0], cmp.Or(err, ctx.Err())
		if from.Column == 0 {
			job.report(float64(from.Row) / float64(p.Rows))
		}
	}
	return err
}

// merged adds up the steps that end on one square, and all the falls. It orders
// them row by row, with the fall last.
func merged(steps []engine.WeightedStep) []engine.WeightedStep {
	for i, step := range steps {
		if step.Outcome == engine.Falls {
			steps[i].To = engine.Square{Row: maxMatrixSteps}
		}
	}
	slices.SortFunc(steps, func(a, b engine.WeightedStep) int { return cmp.Or(a.To.Row-b.To.Row, a.To.Column-b.To.Column) })
	sums := steps[:0]
	for _, step := range steps {
		if last := len(sums) - 1; last >= 0 && sums[last].To == step.To {
			sums[last].Weight += step.Weight
		} else {
			sums = append(sums, step)
		}
	}
	return sums
}
