package format

import (
	"fmt"
	"slices"
	"strings"

	"knightwalk/engine"
)

// Statement sets a problem out in sentences, for a reader who has only the page:
// the piece, the board, the start and the rules. [Asked] follows it.
func Statement(p engine.Problem) string {
	sentences := []string{
		fmt.Sprintf("A %s starts on row %d, column %d of %s, and makes %s.",
			pieceNoun(p.Piece), p.Start.Row, p.Start.Column, boardWords(p), Count(p.Moves, "move")),
		moveSentence(p.Piece), edgeSentence(p),
	}
	if len(p.Targets) > 0 {
		sentences = append(sentences, "Landing on "+areaWords(p.Targets, "target")+" ends the walk: it has arrived.")
	}
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " ")
}

// Asked is [Question] as a sentence.
func Asked(p engine.Problem) string {
	if len(p.Targets) > 0 {
		return "What is the chance that it arrives within " + Count(p.Moves, "move") + "?"
	}
	return "What is the chance that it is still on the board after " + Count(p.Moves, "move") + "?"
}

func pieceNoun(piece engine.Piece) string {
	if name := piece.String(); name != "rest" && !strings.ContainsAny(name[:1], "aeiou") && slices.Contains(engine.PieceNames(), name) {
		return name
	}
	return "piece"
}

func boardWords(p engine.Problem) string {
	article, rows := "a", Grouped(p.Rows)
	if lead, _, _ := strings.Cut(rows, ","); lead[0] == '8' || lead == "11" || lead == "18" {
		article = "an"
	}
	return fmt.Sprintf("%s %d×%d board", article, p.Rows, p.Columns)
}

func moveSentence(piece engine.Piece) string {
	leaps := piece.Leaps()
	if len(leaps) == 1 {
		return "On each move it stands still."
	}
	return fmt.Sprintf("Each move is one of %d equally likely leaps: %s.", len(leaps), listed(leapWords(leaps), "or"))
}

// leapWords describes leaps, each with its mirror images.
func leapWords(leaps []engine.Leap) []string {
	var words []string
	for _, l := range leaps {
		switch {
		case l.Rows < 0 || l.Rows > l.Columns:
		case l.Columns == 0:
			words = append(words, "standing still")
		case l.Rows == 0:
			words = append(words, Count(l.Columns, "square")+" along a row or column")
		case l.Rows == l.Columns:
			words = append(words, Count(l.Columns, "square")+" diagonally")
		default:
			words = append(words, fmt.Sprintf("%d squares one way and %d across", l.Columns, l.Rows))
		}
	}
	return words
}

func edgeSentence(p engine.Problem) string {
	var blocked []string
	wraps := ""
	if p.Edge == engine.Wrap {
		wraps = "Opposite edges are joined. "
	} else {
		blocked = append(blocked, "off the board")
	}
	if len(p.Holes) > 0 {
		blocked = append(blocked, "into "+areaWords(p.Holes, "hole"))
	}
	if len(blocked) == 0 {
		return strings.TrimSpace(wraps)
	}
	result := "ends the walk: it has fallen."
	switch p.Edge {
	case engine.Legal:
		result = "is never chosen; the others share its chance."
	case engine.Stay:
		result = "leaves it where it is, and counts as a move."
	}
	return wraps + "A leap " + listed(blocked, "or") + " " + result
}

// areaWords names a single square, and leaves more to the picture.
func areaWords(areas []engine.Area, noun string) string {
	if len(areas) == 1 && areas[0].From == areas[0].To {
		return fmt.Sprintf("the %s at %v", noun, areas[0].From)
	}
	return "a " + noun
}

// listed joins words: "a, b or c".
func listed(words []string, last string) string {
	n := len(words) - 1
	switch {
	case n < 1:
		return strings.Join(words, "")
	case n > 1 || strings.Contains(words[0], " or ") || strings.Contains(words[0], " and "):
		last = ", " + last
	default:
		last = " " + last
	}
	return strings.Join(words[:n], ", ") + last + " " + words[n]
}
