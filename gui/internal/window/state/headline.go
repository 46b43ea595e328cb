package state

import (
	"math"
	"math/big"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
)

// A Headline is the choice of what the answer card shows.
type Headline int

// The headlines.
const (
	TheAnswer Headline = iota // Arrived where there are targets, and otherwise OnBoard
	OnBoard
	OnSquare // the selected square, or else the start
	Arrived
	ExpectedMoves
)

// A HeadlineValue is a number to headline.
type HeadlineValue struct {
	Question string
	Known    bool
	Value    format.Number
	Endless  bool       // in place of a Value, for the moves of a walk that never ends
	Exact    *ExactText // nil until the exact value is in
}

// ExactText is an exact value, and its text for one line of the window. Long
// numbers are slow to write, so that is done with the rest of the work.
type ExactText struct {
	Reduced  *big.Rat
	Fraction []string // the numerator and, unless it is 1, the denominator
	Count    *big.Int // of paths; nil where they are not counted
	Paths    string
}

// shownLength is the most digits of a whole number that are written out.
const shownLength = 13

func writeRat(x *big.Rat) *ExactText {
	return &ExactText{Reduced: x, Fraction: format.FractionParts(x, shownLength)}
}

// write gives the paths as "4 of 64 paths" or "235859…567065 of 8³⁰ paths".
func write(p engine.Problem, f engine.Fraction) *ExactText {
	w := writeRat(f.Rat())
	if p.CheckPaths() != nil {
		return w
	}
	count, total := format.Fraction(new(big.Rat).SetInt(f.Count), shownLength), format.Power(len(p.Piece.Leaps()), p.Moves)
	if f.Count.Cmp(big.NewInt(1e13)) < 0 {
		count = format.Whole(f.Count, shownLength)
	}
	if f.Total.Cmp(big.NewInt(1e10)) < 0 {
		total = format.Whole(f.Total, shownLength)
	}
	w.Count, w.Paths = f.Count, count+" of "+total+" paths"
	if total == "1" {
		w.Paths = count + " of 1 path"
	}
	return w
}

// Headline returns what the card shows, which is never TheAnswer.
func (s *Session) Headline() Headline {
	switch targets := len(s.result.Problem.Targets) > 0; {
	case s.headline == TheAnswer && targets:
		return Arrived
	case s.headline == TheAnswer, s.headline == Arrived && !targets:
		return OnBoard
	}
	return s.headline
}

// SetHeadline chooses what the card shows. Choosing the problem's own answer
// lets the card follow the rules again.
func (s *Session) SetHeadline(h Headline) {
	if s.headline = TheAnswer; h != s.Headline() {
		s.headline = h
	}
	s.longRun.Cancelled = false
	s.analyze()
}

// HeadlineValue returns the number under the headline, as far as it is known.
func (s *Session) HeadlineValue() HeadlineValue {
	r, headline := s.result, s.Headline()
	if headline == ExpectedMoves {
		return s.longRun.ExpectedMoves()
	}
	p, square := r.Problem, r.Problem.Start
	if s.selected != nil {
		square = *s.selected
	}
	totals, exact := format.TotalsOf(r.Last.Totals(), p, p.Moves), r.Exact
	if exact == nil {
		exact = &Exact{}
	}
	f := HeadlineValue{Question: format.Question(p), Known: r.Answered(), Value: totals.Arrived, Exact: exact.arrived}
	switch headline {
	case OnBoard:
		p.Targets = nil
		f.Question, f.Value, f.Exact = format.Question(p), totals.OnBoard, exact.onBoard
	case OnSquare:
		f.Question = "On " + square.String() + " after " + format.Count(p.Moves, "move")
		if f.Known {
			r.readSquare(&f, square)
		}
	}
	if f.Exact != nil {
		f.Value.Exact = f.Exact.Reduced
	}
	return f
}

// readSquare gives the chance on a square or, for a hole or a target, where
// nothing rests, the chance that ended there on the last move.
func (r *Result) readSquare(f *HeadlineValue, square engine.Square) {
	p := r.Problem
	f.Value, f.Exact = format.NumberOf(r.Last.At(square), p, p.Moves), r.writeSquare(square)
	if r.Last.Board().Kind(square) == engine.Open || !f.Value.Chance.IsZero() {
		return
	}
	f.Question = "Ends on " + square.String() + " at move " + format.Grouped(p.Moves)
	for place, chance := range r.Last.Ended() {
		if place == square {
			f.Value, f.Exact = format.NumberOf(chance, p, p.Moves), nil
		}
	}
}

func (r *Result) writeSquare(s engine.Square) *ExactText {
	e := r.Exact
	if e == nil {
		return nil
	}
	if e.onSquare == nil || e.square != s {
		e.square, e.onSquare = s, write(r.Problem, e.Last.At(s))
	}
	return e.onSquare
}

// ExpectedMoves returns the expected number of moves until the walk ends.
func (o *LongRun) ExpectedMoves() HeadlineValue {
	f := HeadlineValue{Question: "Expected moves until it ends", Known: o.Summary != nil}
	if !f.Known {
		return f
	}
	if f.Endless = math.IsInf(o.Summary.ExpectedMoves, 1); !f.Endless {
		f.Value.Chance = engine.NewChance(o.Summary.ExpectedMoves, 0)
	}
	if o.Exact != nil && o.Exact.ExpectedMoves != nil {
		f.Value.Exact, f.Exact = o.Exact.ExpectedMoves, writeRat(o.Exact.ExpectedMoves)
	}
	return f
}

// Text gives the figure to so many significant digits.
func (f HeadlineValue) Text(digits int) string {
	switch rounded := f.Value.Decimal(digits); {
	case !f.Known:
		return "…"
	case f.Endless:
		return "Never ends"
	case rounded.Sign == format.Above && f.Value.Chance.Float64() > 1: // moves, not a chance
		return "≈ 1"
	default:
		return rounded.String()
	}
}
