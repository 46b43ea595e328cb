package export

import (
	"context"
	"slices"
	"strings"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/lesson/explain"
	"knightwalk/gui/internal/picture/figure"
	"knightwalk/gui/internal/picture/heatmap"
	"knightwalk/gui/internal/result"
)

// solution returns a worksheet's second page: the blank board filled in, beside
// the board of the move before, and the sums that lead from one to the other.
func solution(ctx context.Context, job Job, worksheet *figure.Figure) (*figure.Figure, error) {
	page := newFigure(job, 0)
	page.Page, page.Answer, page.RunPeak = job.Page, worksheet.Answer, worksheet.RunPeak
	job.Form, job.From = job.valuesForm(), max(0, job.At-1)
	err := eachFrame(ctx, job, func(frame result.Frame) error {
		frame, err := frame.WithQuickExact(ctx)
		page.Panels = append(page.Panels, frame)
		return err
	})
	if err != nil {
		return nil, err
	}
	if page.Values == heatmap.Decimals && hasShortFractions(page.Panels[len(page.Panels)-1]) {
		page.Values = heatmap.Fractions // as in the working
	}
	page.Working = working(page.Panels[0], page.Panels[len(page.Panels)-1])
	return page, nil
}

func hasShortFractions(frame result.Frame) bool {
	return frame.Exact != nil && frame.Answer().Fraction(format.InSumBits) != ""
}

func working(before, now result.Frame) *figure.Working {
	p, move := now.Board().Problem(), format.Grouped(now.Move())
	w := &figure.Working{Method: "Each square of move " + move + " adds up the squares of move " + format.Grouped(before.Move()) +
		" that lead to it, each times the chance of that step. Squares that are not listed hold 0."}
	if now.Direction == result.Backward {
		w.Method = "With " + format.Count(now.Move(), "move") + " left, a square's answer adds up the answers one step on, each times " +
			"the chance of that step. A fall counts 0, and an arrival 1. Squares that are not listed hold 0."
	}
	var standing, arriving []format.Number
	for i := range p.Rows * p.Columns {
		s := engine.Square{Row: i / p.Columns, Column: i % p.Columns}
		given := now.Board().Given().FromFinite(s)
		sum, name := explain.Square(before, now, given), given.String()
		switch {
		case sum.Result.Chance.IsZero():
			continue
		case !now.At(s).IsZero():
			standing = append(standing, sum.Result)
		case now.Board().Kind(s) == engine.Target:
			arriving, name = append(arriving, sum.Result), name+", arriving"
		default:
			continue
		}
		w.Sums = append(w.Sums, figure.Sum{Square: name, Text: sum.String()})
	}
	switch {
	case now.Direction == result.Backward:
		w.Total = "The answer is that of the start: " + format.InFull(now.Answer()) + "."
		if p.AnyStart {
			w.Total = "The answer is the average over the starts: " + format.InFull(now.Answer()) + "."
		}
	case now.Move() == 0:
		w.Method, w.Total = "No move has been made, so all the chance is where the walk starts.", "The answer is "+format.InFull(now.Answer())+"."
	case len(p.Targets) > 0 && len(arriving) == 0:
		w.Total = "Nothing arrives in move " + move + ", so the chance of having arrived is still " + format.InFull(now.Answer()) + "."
	case len(p.Targets) > 0:
		w.Total = "Arrived by move " + move + " is what had arrived before, and what arrives now: " +
			addition(slices.Insert(arriving, 0, before.Answer()), now.Answer())
	default:
		w.Total = "On the board after move " + move + " is the sum of the squares: " + addition(standing, now.Answer())
	}
	return w
}

// addition writes a sum and its result, with equal terms together: "1/32 + 2 × 1/64 = 1/16".
func addition(terms []format.Number, total format.Number) string {
	const most = 32
	var texts []string
	times, sum := map[string]int{}, format.Term(total)
	for _, n := range terms {
		term := format.Term(n)
		if times[term.Text]++; times[term.Text] == 1 {
			texts = append(texts, term.Text)
		}
		if term.Sign != format.Equal && sum.Sign == format.Equal {
			sum.Sign = format.About
		}
	}
	for i, text := range texts {
		if times[text] > 1 {
			texts[i] = format.Grouped(times[text]) + "\u00a0×\u00a0" + text
		}
	}
	if len(terms) < 2 {
		return sum.String()
	}
	if len(texts) > most {
		texts = append(texts[:most], "…")
	}
	return strings.Join(texts, " + ") + " " + sum.Signed()
}
