package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"knightwalk/gui/internal/batch"
	"knightwalk/gui/internal/notation"
)

// differences reports each answer of the text that is not the true one.
func differences(ctx context.Context, c notation.Case, answer notation.Value) (string, error) {
	row, err := batch.Judge(ctx, c, answer)
	if err != nil {
		return "", err
	}
	var report strings.Builder
	for _, given := range []struct {
		name    string
		claim   *notation.Claim
		verdict batch.Verdict
	}{{"your output", c.Output, row.Output}, {"the expected answer", c.Expected, row.Expected}} {
		if given.verdict != batch.Differs {
			continue
		}
		fmt.Fprintf(&report, "knightwalk: line %d: %s %.60s differs from the true answer %s\n",
			cmp.Or(given.claim.Line, c.Line), given.name, given.claim, trueText(row.Answer, *given.claim))
	}
	return report.String(), nil
}

// trueText writes the answer so that it is plain why the claim is not it.
func trueText(answer notation.Value, claim notation.Claim) string {
	const longest = 60
	text := answer.Chance.String()
	switch {
	case claim.IsFraction() && answer.Exact != nil && !answer.Exact.IsInt():
		return notation.Fraction(answer.Exact, longest) + " (" + text + ")"
	case text == "1" && (answer.Exact == nil || !answer.Exact.IsInt()):
		return "(just under 1)"
	}
	return text
}
