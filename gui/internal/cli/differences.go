package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"knightwalk/gui/internal/batch"
	"knightwalk/gui/internal/lesson"
	"knightwalk/gui/internal/notation"
)

// errDiffers ends a run in which an expected answer differed. Each one has
// already been reported.
var errDiffers = errors.New("an expected answer differs")

// A marker reports the answers of a text that are not the true ones.
type marker struct {
	mistakes lesson.Marker
	differed bool
}

func (m *marker) report(ctx context.Context, t *terminal, row batch.Row) error {
	for _, given := range []struct {
		name    string
		claim   *notation.Claim
		verdict batch.Verdict
	}{{"your output", row.Case.Output, row.Output}, {"the expected answer", row.Case.Expected, row.Expected}} {
		if given.verdict != batch.Differs {
			continue
		}
		m.differed = true
		text := fmt.Sprintf("knightwalk: line %d: %s %.60s differs from the true answer %s\n",
			cmp.Or(given.claim.Line, row.Case.Line), given.name, given.claim, trueText(row.Answer, *given.claim))
		likely, err := m.mistakes.Likely(ctx, row.Case.Problem, *given.claim, row.Answer)
		if err != nil {
			return err
		}
		if likely != "" {
			text += "  " + likely + "\n"
		}
		t.note(text)
	}
	return nil
}

// trueText writes the answer so that it is plain why the claim is not it.
func trueText(answer notation.Number, claim notation.Claim) string {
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
