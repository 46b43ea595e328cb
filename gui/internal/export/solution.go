package export

import (
	"context"
	"slices"
	"strings"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/lesson/area"
	"knightwalk/gui/internal/lesson/explain"
	"knightwalk/gui/internal/picture/figure"
	"knightwalk/gui/internal/picture/heatmap"
	"knightwalk/gui/internal/result"
)

// The most that a solution shows, unless its last move alone has more sums.
const (
	solutionBoards = 4
	solutionSums   = 32
)

// solution returns a worksheet's second page: the blank board filled in, after
// as many earlier boards as stay readable, and the sums that lead from each to the next.
func solution(ctx context.Context, job Job, worksheet *figure.Figure) (*figure.Figure, error) {
	page := newFigure(job, 0)
	page.AsksEachSquare = worksheet.AsksEachSquare
	page.Page, page.Answer, page.RunPeak = job.Page, worksheet.Answer, worksheet.RunPeak
	job.Form, job.From = job.valuesForm(), max(job.At+1-solutionBoards, min(1, job.At/2))
	err := eachFrame(ctx, job, func(frame result.Frame) error {
		frame, err := frame.WithQuickExact(ctx)
		page.Panels = append(page.Panels, frame)
		return err
	})
	if err != nil {
		return nil, err
	}
	if page.Values == heatmap.NoValues {
		page.Values = heatmap.Decimals
	}
	if page.Values == heatmap.Decimals && hasShortFractions(page.Panels[len(page.Panels)-1]) {
		page.Values = heatmap.Fractions // as in the working
	}
	for page.Working = working(job, page.Panels); len(page.Panels) > 2 && (!page.IsReadable() || len(page.Working.Sums) > solutionSums); {
		page.Panels = page.Panels[1:]
		page.Working = working(job, page.Panels)
	}
	return page, nil
}

func hasShortFractions(frame result.Frame) bool {
	return frame.Exact != nil && frame.Answer().Fraction(format.InSumBits) != ""
}

// working leads from the first of some moves' frames to the last.
func working(job Job, frames []result.Frame) *figure.Working {
	w := &figure.Working{Method: method(job)}
	if job.At == 0 {
		w.Method, w.Total = "No move has been made yet.", "With no moves, the chance is "+format.InFull(frames[0].Answer())+"."
	}
	for i, now := range frames[1:] {
		label := ""
		if len(frames) > 2 {
			label = "Move " + format.Grouped(now.Move()) + ", "
			if job.Direction == result.Backward {
				label = format.Grouped(now.Move()) + " left, "
			}
		}
		sums, counted := squareSums(frames[i], now, label)
		w.Sums, w.Total = append(w.Sums, sums...), total(job.Problem, frames[i], now, counted)
	}
	if last := frames[len(frames)-1]; job.asksEachSquare() && job.At > 0 {
		w.Total = "Nothing ends the walk, so the squares add up to 1. The largest after move " +
			format.Grouped(job.At) + " is " + format.InFull(largest(last)) + "."
	} else if job.asksEachSquare() {
		w.Total = "With no moves, the largest chance is " + format.InFull(largest(last)) + "."
	}
	if job.At < job.Problem.Moves {
		w.Total += " Going on in the same way to " + format.Count(job.Problem.Moves, "move") + " gives the answer above."
	}
	return w
}

// method says how a square is worked out.
func method(job Job) string {
	text := "Each square adds up the squares of the move before that lead to it, each times the chance of that step."
	if job.Direction == result.Backward {
		text = "A square's answer adds up the answers one step on, with a move fewer left, each times the chance of that step. " +
			"A fall counts 0, and an arrival 1."
	}
	if job.Values == heatmap.Paths {
		text += " The boards count paths: a chance is that count over the number of all paths."
	}
	return text + " Squares that are not listed hold 0."
}

// squareSums returns the sum behind each square that is not 0, and the results
// that count towards the answer: the targets', if there are any.
func squareSums(before, now result.Frame, label string) (sums []figure.Sum, counted []format.Number) {
	board := now.Board()
	for s := range area.Squares(area.Board(board.Problem())) {
		given := board.Given().FromFinite(s)
		sum, name := explain.Square(before, now, given), label+given.String()
		arrives := now.At(s).IsZero() && board.Kind(s) == engine.Target
		if sum.Result.Chance.IsZero() || now.At(s).IsZero() && !arrives {
			continue
		}
		if arrives {
			name += ", arriving"
		}
		if arrives || len(board.Given().Targets) == 0 {
			counted = append(counted, sum.Result)
		}
		sums = append(sums, figure.Sum{Square: name, Text: sum.String()})
	}
	return sums, counted
}

// total says how the squares give a move's answer.
func total(p engine.Problem, before, now result.Frame, counted []format.Number) string {
	move, answer := format.Grouped(now.Move()), format.InFull(now.Answer())
	switch left := "With " + format.Count(now.Move(), "move") + " left, "; {
	case now.Direction == result.Backward && p.AnyStart:
		return left + "the average over the starts is " + answer + "."
	case now.Direction == result.Backward:
		return left + "the start has " + answer + "."
	case len(p.Targets) == 0:
		return "On the board after move " + move + " is the sum of the squares: " + addition(counted, now.Answer()) + "."
	case len(counted) == 0:
		return "Nothing arrives in move " + move + ", so the chance of having arrived is still " + answer + "."
	}
	return "Arrived by move " + move + " is what had arrived before, and what arrives now: " +
		addition(slices.Insert(counted, 0, before.Answer()), now.Answer()) + "."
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
	return strings.Join(texts, " + ") + " " + strings.ReplaceAll(sum.Signed(), " ", "\u00a0")
}
