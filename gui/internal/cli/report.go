package cli

import (
	"context"
	"fmt"
	"strings"

	"knightwalk/gui/internal/parse"
	"knightwalk/gui/internal/result"
)

// labelled lays out a heading over pairs of a label and its value.
func labelled(heading string, lines ...[2]string) string {
	var b strings.Builder
	b.WriteString(heading + "\n")
	for _, line := range lines {
		fmt.Fprintf(&b, "%-15s %s\n", line[0]+":", line[1])
	}
	return b.String()
}

// printEach prints a report for each problem, with a gap between those that are
// for people. It takes one at a time, since each may use every core.
func printEach(ctx context.Context, t *terminal, cases []parse.Case, json bool, report result.Solver[string]) error {
	progress := t.showProgress()
	for i, c := range cases {
		var within func(float64)
		if progress != nil {
			within = func(done float64) { progress((float64(i) + done) / float64(len(cases))) }
			within(0)
		}
		text, err := report(ctx, c, within)
		if err != nil {
			return err
		}
		if i > 0 && !json {
			text = "\n" + text
		}
		if err := t.print(text); err != nil {
			return err
		}
	}
	return nil
}
