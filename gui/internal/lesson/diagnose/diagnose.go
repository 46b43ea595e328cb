package diagnose

import (
	"context"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/parse"
)

// stepsPerMistake is enough for every variant on LeetCode's largest problem,
// but for a search through every path.
const stepsPerMistake = 6e7

// A Diagnosis is the reply to "Check my answer". A sentence with nothing to say
// is empty.
type Diagnosis struct {
	Verdict  Verdict
	Reason   string // gives the right answer
	Judges   []Judge
	Finding  string    // introduces the suspects, or says that there are none
	Suspects []Suspect // only for a wrong answer; the simplest first
	Untried  string    // which mistakes were too much work to rule out, where there is doubt
	Next     *Probe    // what to run next, where this problem does not settle it
}

// A Suspect is a mistake that gives just what the learner got.
type Suspect struct {
	Name, Fix string
	Details   []string // which forms of the mistake do; may be empty
}

// String gives the mistake's name, with its form if only one fits.
func (s Suspect) String() string {
	if len(s.Details) == 1 {
		return s.Name + ": " + s.Details[0]
	}
	return s.Name
}

// A candidate is one variant of one mistake.
type candidate struct {
	Mistake
	variant
}

// Diagnose judges a claim against the right answer to p, and looks for the
// mistake behind a wrong one. Its work is bounded whatever the size of p.
func Diagnose(ctx context.Context, p engine.Problem, claim parse.Claim, answer format.Number) (Diagnosis, error) {
	if err := p.Check(); err != nil {
		return Diagnosis{}, err
	}
	r := rule(claim, answer)
	var found inquiry
	var err error
	if r.verdict == Wrong || r.unsure {
		if found, err = inquire(ctx, p, candidatesFor(p), fitsClaim(claim, answer, r)); err != nil {
			return Diagnosis{}, err
		}
	}
	if r.unsure && len(found.fitting) > 0 {
		r = wrongRuling(claim, answer)
	}
	d := Diagnosis{Verdict: r.verdict, Reason: r.reason, Judges: judges(claim, answer)}
	switch {
	case r.verdict == Wrong:
		if d.Suspects = suspectsOf(found.fitting); d.Suspects == nil || significantDigits(claim) < 5 {
			d.Untried = found.untriedNote()
		}
		if d.Finding = finding(len(d.Suspects), "your answer"); d.Suspects == nil {
			d.Finding += scaleClue(p, claim, answer)
		}
		if found.best == roughly && significantDigits(claim) < 3 {
			d.Finding += " With so few digits that may be chance; print more."
		}
		d.Next, err = probe(ctx, p, found.fitting)
	case isZero(claim) || claim.Float64() == 1 || r.verdict == TooFewDigits && significantDigits(claim) == 1:
		d.Finding = "Many faulty programs would print the same here, so this says little about yours."
		d.Next, err = probe(ctx, p, nil)
	}
	return d, err
}

func finding(suspects int, what string) string {
	switch suspects {
	case 0:
		return "None of the usual mistakes gives " + what + "; there may be two at once, or a new one."
	case 1:
		return "A program with this mistake gives " + what + "."
	}
	return fmt.Sprintf("Each of these %d mistakes gives %s.", suspects, what)
}

// scaleClue notices an answer that is off by a power of the number of leaps.
func scaleClue(p engine.Problem, claim parse.Claim, answer format.Number) string {
	d := len(p.Piece.Leaps())
	power := (math.Log10(claim.Float64()) - answer.Chance.Log10()) / math.Log10(float64(d))
	whole := math.Round(power)
	if significantDigits(claim) < 4 || whole == 0 || !(math.Abs(power-whole) < 1e-3) {
		return ""
	}
	how := "too few"
	if whole < 0 {
		how = "too many"
	}
	return fmt.Sprintf(" But it is off by just a power of %d: you divide by %[1]d %s %s.", d, format.Count(int(math.Abs(whole)), "time"), how)
}

func candidatesFor(p engine.Problem) []candidate {
	var all []candidate
	for _, m := range Mistakes() {
		if m.appliesTo(p) {
			for _, v := range m.variants(p) {
				all = append(all, candidate{m, v})
			}
		}
	}
	return all
}

// A fit says how well a variant reproduces what the learner got.
type fit int

const (
	notAtAll fit = iota
	nearly       // as it would in 32-bit floats
	roughly      // once rounded to the learner's digits
	exactly
)

// A test runs a candidate and says how well it fits.
type test func(candidate, task) (fit, error)

func fitsClaim(claim parse.Claim, answer format.Number, r ruling) test {
	right := answer.Chance.Float64()
	return func(c candidate, t task) (fit, error) {
		out, err := c.run(t)
		if err != nil || isNear(out.answer, right, doubleNoise) {
			return notAtAll, err // a mistake that does no harm here explains nothing
		}
		f := fitOf(claim, out.answer)
		if r.unsure && f == nearly {
			return notAtAll, nil
		}
		return f, nil
	}
}

// fitOf says how well a program that computed x explains the claim.
func fitOf(claim parse.Claim, x float64) fit {
	given := claim.Float64()
	// 1.86787e+07 is a whole number, but not to its last digit.
	rounded := claim.MatchesFloat(x) || claim.Places() < 0 && math.Abs(given-x) <= lastPlace(claim)/2
	switch {
	case given != 0 && isNear(given, x, doubleNoise):
		return exactly
	case rounded && (given == 0 || !claim.IsFinite() || strings.HasSuffix(claim.Text, "0")):
		return exactly // a fixed number of places hides the difference
	case rounded:
		return roughly
	case given != 0 && !claim.IsExact() && isNear(given, x, singleNoise/10):
		return nearly
	}
	return notAtAll
}

func isNear(a, b, share float64) bool {
	return a == b || math.Abs(a-b) <= share*min(math.Abs(a), math.Abs(b))
}

// An inquiry is the outcome of trying candidates.
type inquiry struct {
	fitting []candidate // those that fit best
	best    fit
	untried []string // the mistakes with a variant that was too much work
	spent   float64
}

// inquire tries the candidates on p. Each mistake has an allowance of its own,
// so that a costly one cannot starve the rest.
func inquire(ctx context.Context, p engine.Problem, candidates []candidate, try test) (inquiry, error) {
	var q inquiry
	var t task
	for i, c := range candidates {
		if i == 0 || c.Name != candidates[i-1].Name {
			t = newTask(ctx, p, newAllowance(ctx, stepsPerMistake))
		}
		before := t.steps
		f, err := try(c, t)
		q.spent += before - t.steps
		switch {
		case errors.Is(err, errTooLong):
			q.untried = appendNew(q.untried, lowered(c.Name))
		case err != nil:
			return inquiry{}, err
		case f > q.best:
			q.best, q.fitting = f, []candidate{c}
		case f == q.best && f != notAtAll:
			q.fitting = append(q.fitting, c)
		}
	}
	return q, ctx.Err()
}

func (q inquiry) untriedNote() string {
	if len(q.untried) == 0 {
		return ""
	}
	return "Not ruled out, being too slow to try in full here: " + strings.Join(q.untried, "; ") + "."
}

func suspectsOf(fitting []candidate) []Suspect {
	var suspects []Suspect
	plain := map[string]bool{} // the mistake fits in its plain form, so no detail is needed
	for _, c := range fitting {
		if len(suspects) == 0 || suspects[len(suspects)-1].Name != c.Name {
			suspects = append(suspects, Suspect{Name: c.Name, Fix: c.Fix})
		}
		last := &suspects[len(suspects)-1]
		last.Details = appendNew(last.Details, c.detail)
		if plain[c.Name] = plain[c.Name] || c.detail == ""; plain[c.Name] {
			last.Details = nil
		}
	}
	return suspects
}

func appendNew(list []string, s string) []string {
	if slices.Contains(list, s) {
		return list
	}
	return append(list, s)
}

// lowered fits a mistake's name into the middle of a sentence.
func lowered(name string) string { return strings.ToLower(name[:1]) + name[1:] }

var limitWords = regexp.MustCompile(`(?i)\b(tle|mle|timeout|timed? out|too slow|out ?of ?memory(error)?|memoryerror)\b|` +
	`(time|memory)[ _-]*limit|시간 초과|메모리 초과|超出(时间|内存)限制`)

// LimitExceeded reports whether text is a judge's complaint about time or
// memory and not an answer. If so, advice leads the learner to the methods.
func LimitExceeded(text string) (advice string, ok bool) {
	words := strings.ToLower(limitWords.FindString(text))
	switch {
	case words == "":
		return "", false
	case words == "mle" || strings.Contains(words, "memory") || strings.ContainsAny(words, "메内"):
		return "Your program may be right, but it stores too much: a queue of every path grows eightfold with each move, " +
			"while two grids are enough. The view “Method” compares them.", true
	}
	return "Your program may be right, but it is too slow: following every path takes up to 8ᵏ calls, " +
		"while remembering each square's answer takes k·n². The view “Method” compares them.", true
}
