package export

import (
	"cmp"
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/parse"
	"knightwalk/gui/internal/result"
)

// WriteList writes solved problems as CSV, each with its answer, the answers
// that its text gave, and the verdict on them.
func WriteList(w io.Writer, rows []result.Row) error {
	table := csv.NewWriter(w)
	header := []string{"size", "moves", "row", "column", "piece", "edge", "holes", "targets", "answer", "expected", "output", "verdict"}
	if slices.ContainsFunc(rows, func(r result.Row) bool { return r.Case.Problem.IsGeneral() }) {
		header = append(header, "traps", "walls")
	}
	err := table.Write(header)
	for i := 0; i < len(rows) && err == nil; i++ {
		c, p := rows[i].Case, rows[i].Case.Problem
		row, column := strconv.Itoa(p.Start.Row), strconv.Itoa(p.Start.Column)
		if p.AnyStart {
			row, column = format.AnyStart, format.AnyStart
		}
		err = table.Write([]string{
			format.SizeText(p), strconv.Itoa(p.Moves), row, column,
			p.Piece.String(), p.Edge.String(), areasText(p.Holes), areasText(p.Targets),
			rows[i].Answer.Chance.String(), claimText(c.Expected), claimText(c.Output), rows[i].Verdict().String(),
			areasText(p.Traps), wallsText(p.Walls),
		}[:len(header)])
	}
	table.Flush()
	return cmp.Or(err, table.Error())
}

func areasText(areas []engine.Area) string {
	texts := make([]string, len(areas))
	for i, a := range areas {
		texts[i] = format.AreaText(a)
	}
	return strings.Join(texts, " ")
}

func wallsText(walls []engine.Wall) string {
	texts := make([]string, len(walls))
	for i, w := range walls {
		texts[i] = format.WallText(w)
	}
	return strings.Join(texts, " ")
}

// claimText gives a claim as it was written, as text.
func claimText(c *parse.Claim) string {
	if c == nil {
		return ""
	}
	return notFormula(c.Text)
}
