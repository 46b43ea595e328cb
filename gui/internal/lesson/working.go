package lesson

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"knightwalk/engine"
	"knightwalk/gui/internal/notation"
)

// A Working is the sum behind one square's value.
type Working struct {
	Terms    []Term // those that are not 0
	Result   notation.Value
	Parts    []Part // the sum as written, in pieces
	Sentence string
}

// A Term is what one square of the move before gives: Times × Value ÷ OutOf.
type Term struct {
	Square  engine.Square
	Value   notation.Value
	Times   int // more than 1 where several steps do the same
	OutOf   int
	Outcome engine.Outcome
}

// A Part is a piece of a written sum.
type Part struct {
	Text string
	Term int // the index of the term that it shows, or -1
}

// String gives the sum as written: "(1/8 + 1/8) / 8 = 1/32".
func (w Working) String() string {
	var b strings.Builder
	for _, part := range w.Parts {
		b.WriteString(part.Text)
	}
	return b.String()
}

// Explain says why a square holds what it does now, from the move before. At
// move 0, before is not read. For a hole or a target in a forward walk, where
// nothing rests, it gives the chance that ended there in this move.
func Explain(before, now Moment, s engine.Square) Working {
	w := Working{Result: now.Value(s)}
	kind := now.Frame.Board().Kind(s)
	ends := (kind == engine.Hole || kind == engine.Target) && w.Result.Chance.IsZero()
	switch {
	case now.Frame.Move() == 0:
		w.Sentence = firstSentence(now, s)
	case now.Backward:
		w.Sentence = w.lookAhead(before, s)
	default:
		w.Sentence = w.lookBack(before, s, ends)
	}
	if sum := w.sum(); len(w.Terms) > 0 && (sum.Exact != nil || ends && !now.Backward) {
		w.Result = sum
	}
	w.write()
	return w
}

func firstSentence(now Moment, s engine.Square) string {
	p := now.Frame.Board().Problem()
	switch {
	case now.Backward && now.Frame.Board().Kind(s) == engine.Hole:
		return "No walk starts on a hole."
	case now.Backward && len(p.Targets) > 0:
		return "With no move left, the piece cannot arrive."
	case now.Backward:
		return "With no move left, the piece is sure to be on the board."
	case s == p.Start:
		return "The walk starts here."
	}
	return fmt.Sprintf("No move has been made: all the chance is on %v.", p.Start)
}

// lookBack gathers the terms of a forward walk, and returns its sentence.
func (w *Working) lookBack(before Moment, s engine.Square, ends bool) string {
	board := before.Frame.Board()
	for _, l := range linksTo(board, s) {
		if goesOn(l.Outcome) != ends {
			w.add(Term{l.from, before.Value(l.from), 1, l.outOf, l.Outcome})
		}
	}
	move := notation.Grouped(before.Frame.Move())
	feeders := slices.DeleteFunc(slices.Clone(w.Terms), func(t Term) bool { return t.Outcome == engine.Stays })
	var sentences []string
	if len(feeders) > 0 {
		sentences = append(sentences, fmt.Sprintf("Fed by %s of move %s.", notation.Count(len(feeders), "square"), move))
	}
	if len(feeders) < len(w.Terms) {
		sentences = append(sentences, "What was here and could not leap stood still.")
	}
	switch {
	case len(w.Terms) == 0 && board.Kind(s) == engine.Hole:
		return "Nothing rests on a hole, and nothing fell into it in this move."
	case len(w.Terms) == 0:
		return "No square that held any chance after move " + move + " leads here."
	case ends:
		sentences = append(sentences, "That much ended here in this move, and goes no further.")
	case board.Problem().Edge == engine.Legal:
		sentences = append(sentences, "Each square divides by its own number of legal leaps.")
	}
	return strings.Join(sentences, " ")
}

// lookAhead gathers the terms of a backward pass, and returns its sentence.
func (w *Working) lookAhead(before Moment, s engine.Square) string {
	links := linksFrom(before.Frame.Board(), s)
	if len(links) == 0 {
		return "No walk starts on a hole."
	}
	for _, l := range links {
		if l.Outcome == engine.Arrives {
			w.add(Term{l.To, certain(), 1, l.outOf, l.Outcome})
		} else if goesOn(l.Outcome) {
			w.add(Term{l.To, before.Value(l.To), 1, l.outOf, l.Outcome})
		}
	}
	text := fmt.Sprintf("The average of the answers one leap on, with %s left: %s.",
		notation.Count(before.Frame.Move(), "move"), outcomes(links))
	if slices.ContainsFunc(links, func(l link) bool { return l.Outcome == engine.Falls }) {
		text += " A fall counts 0."
	}
	if slices.ContainsFunc(links, func(l link) bool { return l.Outcome == engine.Arrives }) {
		text += " An arrival counts 1."
	}
	return text
}

// outcomes counts the steps of each kind: "2 land, 6 fall".
func outcomes(links []link) string {
	var counts [engine.Stays + 1]int
	for _, l := range links {
		counts[l.Outcome]++
	}
	var parts []string
	for outcome, verbs := range [...][2]string{
		engine.Lands: {"lands", "land"}, engine.Falls: {"falls", "fall"},
		engine.Arrives: {"arrives", "arrive"}, engine.Stays: {"stands still", "stand still"},
	} {
		if n := counts[outcome]; n > 0 {
			parts = append(parts, strconv.Itoa(n)+" "+verbs[min(n, 2)-1])
		}
	}
	return strings.Join(parts, ", ")
}

func (w *Working) add(t Term) {
	if t.Value.Chance.IsZero() {
		return
	}
	if i := slices.IndexFunc(w.Terms, func(u Term) bool { return u.Square == t.Square && u.Outcome == t.Outcome }); i >= 0 {
		w.Terms[i].Times++
		return
	}
	w.Terms = append(w.Terms, t)
}

// sum adds the terms up, exactly if all are exact.
func (w *Working) sum() notation.Value {
	sum := notation.Value{Exact: new(big.Rat)}
	for _, t := range w.Terms {
		share := part(t.Value, t.Times, t.OutOf)
		if sum.Chance = plus(sum.Chance, share.Chance); share.Exact == nil {
			sum.Exact = nil
		} else if sum.Exact != nil {
			sum.Exact.Add(sum.Exact, share.Exact)
		}
	}
	return sum
}

// write lays the sum out over one divisor if the terms share it, and otherwise
// divides each term by its own.
func (w *Working) write() {
	plain := func(text string) { w.Parts = append(w.Parts, Part{text, -1}) }
	if len(w.Terms) == 0 {
		plain(figure(w.Result).String())
		return
	}
	groups := [][]Term{w.Terms}
	if slices.ContainsFunc(w.Terms, func(t Term) bool { return t.OutOf != w.Terms[0].OutOf }) {
		groups = slices.Collect(slices.Chunk(w.Terms, 1))
	}
	index, result := 0, equals(w.Result)
	for i, group := range groups {
		if i > 0 {
			plain(" + ")
		}
		bracketed := len(group) > 1 || strings.ContainsAny(group[0].text(), "/×<")
		if bracketed {
			plain("(")
		}
		for j, t := range group {
			if j > 0 {
				plain(" + ")
			}
			w.Parts = append(w.Parts, Part{t.text(), index})
			if index++; figure(t.Value).Sign != "=" {
				result = strings.Replace(result, "=", "≈", 1)
			}
		}
		if bracketed {
			plain(")")
		}
		plain(" / " + strconv.Itoa(group[0].OutOf))
	}
	plain(" " + result)
}

func (t Term) text() string {
	text := figure(t.Value).Text
	if t.Value.Exact == nil && t.Value.Chance.IsBound() {
		text = "<" + text
	}
	if t.Times > 1 {
		return strconv.Itoa(t.Times) + " × " + text
	}
	return text
}
