package cli

import (
	"github.com/spf13/cobra"

	"knightwalk/engine"
	"knightwalk/gui/internal/export"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/result"
)

// questions are what solve and analyze can be asked about a problem, beside
// their usual answer.
type questions struct {
	squares  []string
	arrivals bool
}

func (q *questions) addQuestionFlags(cmd *cobra.Command, onSquares string) {
	addFlags(cmd, squareFlag(&q.squares, onSquares))
	cmd.Flags().BoolVar(&q.arrivals, "arrivals", false, "also print the chance of each target")
}

func squareFlag(to *[]string, usage string) flag {
	return flag{name: "square", kind: "AREA", usage: usage + "; repeatable", set: list(to)}
}

func (q *questions) checkQuestions(p engine.Problem) error {
	if q.arrivals && len(p.Targets) == 0 {
		return format.Refuse("--arrivals gives the chance of each target, and there is none; add --target")
	}
	_, err := result.Squares(p, q.squares)
	return err
}

// wantsArrivals reports whether p's output has them. JSON has them unasked.
func (q *questions) wantsArrivals(p engine.Problem, json bool) bool {
	return q.arrivals || json && len(p.Targets) > 0
}

// withSquares adds the field "square" for one square, or "squares" for several.
func withSquares(r export.Record, areas []engine.Area) export.Record {
	switch {
	case len(areas) == 0:
		return r
	case len(areas) == 1 && areas[0].From == areas[0].To:
		return r.With("square", format.SquareJSON(areas[0].From))
	}
	return r.With("squares", format.AreasJSON(areas))
}

// arrivalLines labels each of p's arrivals with its target, for people.
func arrivalLines(p engine.Problem, arrivals []format.Number, write func(format.Number) string) [][2]string {
	lines := make([][2]string, len(arrivals))
	for i, n := range arrivals {
		lines[i] = [2]string{"  at " + format.AreaText(p.Targets[i]), write(n)}
	}
	return lines
}
