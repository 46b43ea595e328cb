package explain

import (
	"fmt"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/lesson/area"
	"knightwalk/gui/internal/result"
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
	Value format.Number
}

// Onward returns where a square's chance goes next, with the leaps that fall.
// In a backward pass, that is to the squares whose answers will read it.
func Onward(now result.Frame, s engine.Square) Spread {
	board, value := now.Board(), now.Value(s)
	links := linksFrom(board, s)
	switch {
	case len(links) == 0:
		return Spread{Sentence: "Nothing rests on a hole, so nothing leaves it."}
	case now.Direction == result.Backward:
		return readers(board, s, value)
	case board.Kind(s) == engine.Target && value.Chance.IsZero():
		return Spread{Sentence: "A walk that lands on a target ends there."}
	}
	var spread Spread
	share := Part(value, 1, len(links))
	for _, l := range links {
		spread.Shares = append(spread.Shares, Share{l.Step, share})
	}
	spread.Sentence = fmt.Sprintf("%s of %s: %s.", format.Count(len(links), "share"), format.Brief(share), outcomes(links))
	if value.Chance.IsZero() {
		spread.Sentence = fmt.Sprintf("There is no chance here to pass on. Of the ways from here, %s.", outcomes(links))
	}
	return spread
}

func readers(board *engine.Board, s engine.Square, value format.Number) Spread {
	var spread Spread
	squares := map[engine.Square]bool{}
	for _, l := range linksTo(board, s) {
		worth := value
		if l.Outcome == engine.Arrives {
			worth = certain()
		}
		squares[l.from] = true
		spread.Shares = append(spread.Shares, Share{engine.Step{Leap: area.Reversed(l.Leap), To: l.from, Outcome: l.Outcome}, Part(worth, 1, l.outOf)})
	}
	spread.Sentence = "With one more move left, this square counts towards " + format.Count(len(squares), "square") + "."
	return spread
}
