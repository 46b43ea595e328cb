// Package explain answers "why does this square hold that?". [Square] gives the
// sum behind a square, and [Onward] says where its chance goes next.
package explain

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/result"
)

// A Working is the sum behind one square's value.
type Working struct {
	Terms    []Term // those that are not 0
	Result   format.Number
	Sentence string
}

// A Term is what one square of the move before gives: Times × Value ÷ OutOf.
type Term struct {
	Square  engine.Square
	Value   format.Number
	Times   int // more than 1 where several steps do the same
	OutOf   int
	Outcome engine.Outcome
}

// Square says why a square holds what it does now, from the move before. At
// move 0, before is not read. For a hole or a target in a forward walk, where
// nothing rests, it gives the chance that ended there in this move.
func Square(before, now result.Frame, s engine.Square) Working {
	w := Working{Result: now.Value(s)}
	kind := now.Board().Kind(s)
	ends := (kind == engine.Hole || kind == engine.Target) && w.Result.Chance.IsZero()
	switch {
	case now.Move() == 0:
		w.Sentence = firstSentence(now, s)
	case now.Direction == result.Backward:
		w.Sentence = w.lookAhead(before, s)
	default:
		w.Sentence = w.lookBack(before, s, ends)
	}
	if sum := w.sum(); len(w.Terms) > 0 && (sum.Exact != nil || ends && now.Direction == result.Forward) {
		w.Result = sum
	}
	return w
}

func firstSentence(now result.Frame, s engine.Square) string {
	p := now.Board().Problem()
	switch {
	case now.Direction == result.Backward && now.Board().Kind(s) == engine.Hole:
		return "No walk starts on a hole."
	case now.Direction == result.Backward && len(p.Targets) > 0:
		return "With no move left, the piece cannot arrive."
	case now.Direction == result.Backward:
		return "With no move left, the piece is sure to be on the board."
	case s == p.Start:
		return "The walk starts here."
	}
	return fmt.Sprintf("No move has been made: all the chance is on %v.", p.Start)
}

// lookBack gathers the terms of a forward walk, and returns its sentence.
func (w *Working) lookBack(before result.Frame, s engine.Square, ends bool) string {
	board := before.Board()
	for _, l := range linksTo(board, s) {
		if goesOn(l.Outcome) != ends {
			w.add(Term{l.from, before.Value(l.from), 1, l.outOf, l.Outcome})
		}
	}
	move := format.Grouped(before.Move())
	feeders := slices.DeleteFunc(slices.Clone(w.Terms), func(t Term) bool { return t.Outcome == engine.Stays })
	var sentences []string
	if len(feeders) > 0 {
		sentences = append(sentences, fmt.Sprintf("Fed by %s of move %s.", format.Count(len(feeders), "square"), move))
	}
	if len(feeders) < len(w.Terms) {
		sentences = append(sentences, "What was here and could not leap stood still.")
	}
	switch {
	case len(w.Terms) == 0 && board.Kind(s) == engine.Hole:
		return "Nothing rests on a hole, and nothing fell into it in this move."
	case len(w.Terms) == 0 && hasWrongColour(board.Problem(), s, before.Move()+1):
		return "The piece changes colour on every move, so every square of this colour is empty now."
	case len(w.Terms) == 0:
		return "No square that held any chance after move " + move + " leads here."
	case ends:
		sentences = append(sentences, "That much ended here in this move, and goes no further.")
	case board.Problem().Edge == engine.Legal:
		sentences = append(sentences, "Each square divides by its own number of legal leaps.")
	}
	return strings.Join(sentences, " ")
}

// hasWrongColour reports whether a piece that changes colour on every move is
// on the other colour than s after so many.
func hasWrongColour(p engine.Problem, s engine.Square, moves int) bool {
	keeps := func(l engine.Leap) bool { return (l.Rows+l.Columns)%2 == 0 }
	return p.Edge == engine.Fall && !slices.ContainsFunc(p.Piece.Leaps(), keeps) &&
		(s.Row+s.Column+p.Start.Row+p.Start.Column+moves)%2 == 1
}

// lookAhead gathers the terms of a backward pass, and returns its sentence.
func (w *Working) lookAhead(before result.Frame, s engine.Square) string {
	links := linksFrom(before.Board(), s)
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
		format.Count(before.Move(), "move"), outcomes(links))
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
func (w Working) sum() format.Number {
	sum := format.Number{Exact: new(big.Rat)}
	for _, t := range w.Terms {
		share := Part(t.Value, t.Times, t.OutOf)
		if sum.Chance = result.Plus(sum.Chance, share.Chance); share.Exact == nil {
			sum.Exact = nil
		} else if sum.Exact != nil {
			sum.Exact.Add(sum.Exact, share.Exact)
		}
	}
	return sum
}

// String gives the sum as written: "(1/8 + 1/8) / 8 = 1/32". The terms stand
// over one divisor if they share it, and otherwise each over its own.
func (w Working) String() string {
	if len(w.Terms) == 0 {
		return format.Term(w.Result).String()
	}
	groups := [][]Term{w.Terms}
	if !w.sharesDivisor() {
		groups = slices.Collect(slices.Chunk(w.Terms, 1))
	}
	result, quotients := format.Term(w.Result), make([]string, len(groups))
	for i, group := range groups {
		texts := make([]string, len(group))
		for j, t := range group {
			if texts[j] = t.text(); format.Term(t.Value).Sign != format.Equal && result.Sign == format.Equal {
				result.Sign = format.About
			}
		}
		sum := strings.Join(texts, " + ")
		if len(group) > 1 || !group[0].isPlain() {
			sum = "(" + sum + ")"
		}
		quotients[i] = sum + " / " + strconv.Itoa(group[0].OutOf)
	}
	return strings.Join(quotients, " + ") + " " + result.Sign.Symbol() + " " + result.Text
}

// Brief is String with many terms added up first: "Their sum: (469/16384) / 8 = 469/131072".
func (w Working) Brief() string {
	const most = 4
	if len(w.Terms) <= most || !w.sharesDivisor() {
		return w.String()
	}
	outOf := w.Terms[0].OutOf
	w.Terms = []Term{{Value: Part(w.sum(), outOf, 1), Times: 1, OutOf: outOf}}
	return "Their sum: " + w.String()
}

func (w Working) sharesDivisor() bool {
	return !slices.ContainsFunc(w.Terms, func(t Term) bool { return t.OutOf != w.Terms[0].OutOf })
}

// isPlain reports whether the term is one bare number, which needs no brackets.
func (t Term) isPlain() bool {
	isFraction := t.Value.Fraction(format.InSumBits) != "" && !t.Value.Exact.IsInt()
	return t.Times == 1 && !isFraction && format.Term(t.Value).Sign != format.Below
}

func (t Term) text() string {
	value := format.Term(t.Value)
	text := value.Text
	if value.Sign == format.Below {
		text = value.Sign.Symbol() + text
	}
	if t.Times > 1 {
		return strconv.Itoa(t.Times) + " × " + text
	}
	return text
}
