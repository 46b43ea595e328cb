package lesson

import (
	"fmt"

	"knightwalk/engine"
	"knightwalk/gui/internal/batch"
	"knightwalk/gui/internal/notation"
)

// A Spread says where a square's value goes in the next move.
type Spread struct {
	Shares   []Share
	Sentence string
}

// A Share is what one step carries. Its To lies off the board for a fall over
// the edge.
type Share struct {
	engine.Step
	Value notation.Number
}

// Onward returns where a square's chance goes next, with the leaps that fall.
// In a backward pass, that is to the squares whose answers will read it.
func Onward(now batch.Frame, s engine.Square) Spread {
	board, value := now.Board(), now.Value(s)
	links := linksFrom(board, s)
	switch {
	case len(links) == 0:
		return Spread{Sentence: "Nothing rests on a hole, so nothing leaves it."}
	case now.Direction == batch.Backward:
		return readers(board, s, value)
	case board.Kind(s) == engine.Target && value.Chance.IsZero():
		return Spread{Sentence: "A walk that lands on a target ends there."}
	}
	var spread Spread
	share := part(value, 1, len(links))
	for _, l := range links {
		spread.Shares = append(spread.Shares, Share{l.Step, share})
	}
	spread.Sentence = fmt.Sprintf("%s of %s: %s.", notation.Count(len(links), "share"), brief(share), outcomes(links))
	if value.Chance.IsZero() {
		spread.Sentence = fmt.Sprintf("There is no chance here to pass on. Of the ways from here, %s.", outcomes(links))
	}
	return spread
}

func readers(board *engine.Board, s engine.Square, value notation.Number) Spread {
	var spread Spread
	squares := map[engine.Square]bool{}
	for _, l := range linksTo(board, s) {
		worth := value
		if l.Outcome == engine.Arrives {
			worth = certain()
		}
		squares[l.from] = true
		spread.Shares = append(spread.Shares, Share{engine.Step{Leap: reversed(l.Leap), To: l.from, Outcome: l.Outcome}, part(worth, 1, l.outOf)})
	}
	spread.Sentence = "With one more move left, this square counts towards " + notation.Count(len(squares), "square") + "."
	return spread
}

// A Mark is the reply to a prediction.
type Mark struct {
	Verdict  Verdict
	Sentence string
}

// JudgeGuess marks a prediction of the square that w explains. People round, so
// two right digits are enough.
func JudgeGuess(guess notation.Claim, w Working) Mark {
	is := "it is " + written(w.Result) + "."
	x, right := guess.Float64(), w.Result.Chance.Float64()
	zero := isZero(guess)
	switch agrees := guess.Matches(w.Result) && zero == w.Result.Chance.IsZero() || isCutShort(guess, right); {
	case agrees && (guess.IsExact() || significantDigits(guess) != 1), !zero && right > 0 && isNear(x, right, doubleNoise):
		return Mark{Right, "Right: " + is}
	case agrees:
		return Mark{TooFewDigits, "Close, as far as one digit goes: " + is}
	}
	return Mark{Wrong, "Not quite: " + is + hint(guess, w)}
}

// hint names the slip that gives a wrong guess, if a simple one does.
func hint(guess notation.Claim, w Working) string {
	if !(guess.Float64() >= 0 && guess.Float64() <= 1) {
		return " A chance is a number from 0 to 1."
	}
	undivided := 0.0
	for _, t := range w.Terms {
		undivided += float64(t.Times) * t.Value.Chance.Float64()
	}
	if undivided > 0 && guess.MatchesFloat(undivided) {
		return " You added whole squares, but each sends only a share along one leap."
	}
	for _, t := range w.Terms {
		if share := part(t.Value, t.Times, t.OutOf); len(w.Terms) > 1 && guess.Float64() > 0 && guess.Matches(share) {
			return fmt.Sprintf(" That is one square's share, and %d squares feed this one.", len(w.Terms))
		}
	}
	return ""
}
