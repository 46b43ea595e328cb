package export

import (
	"cmp"
	"encoding/csv"
	"io"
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
	err := table.Write([]string{
		"size", "moves", "row", "column", "piece", "edge", "holes", "targets", "answer", "expected", "output", "verdict",
	})
	for i := 0; i < len(rows) && err == nil; i++ {
		c, p := rows[i].Case, rows[i].Case.Problem
		err = table.Write([]string{
			format.SizeText(p), strconv.Itoa(p.Moves), strconv.Itoa(p.Start.Row), strconv.Itoa(p.Start.Column),
			p.Piece.String(), p.Edge.String(), areasText(p.Holes), areasText(p.Targets),
			rows[i].Answer.Chance.String(), claimText(c.Expected), claimText(c.Output), rows[i].Verdict().String(),
		})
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

// claimText gives a claim as it was written. A spreadsheet would run one that
// starts with a sign as a formula, and an apostrophe keeps it text.
func claimText(c *parse.Claim) string {
	switch {
	case c == nil:
		return ""
	case strings.IndexAny(c.Text, "=+-@\t\r") == 0:
		return "'" + c.Text
	}
	return c.Text
}
