package view

import (
	"cmp"
	"fmt"
	"strconv"

	"knightwalk/gui/internal/batch"
	"knightwalk/gui/internal/notation"
	"knightwalk/gui/internal/state"
)

// shownDigits is how many significant digits the card and the title give.
const shownDigits = 6

// longRunDigits is how many digits the solver of the long run vouches for.
const longRunDigits = 9

// sentenceOf writes an error with a capital letter and a full stop.
func sentenceOf(err error) string { return notation.Sentence(err.Error()) + "." }

// valueText writes a value as a fraction if that is short, and otherwise as a
// decimal.
func valueText(v notation.Number) string {
	const bits, digits = 20, 4
	return v.Short(bits, digits).String()
}

// shortFraction writes a value as a fraction, or returns "" if that is unknown or long.
func shortFraction(v notation.Number) string {
	const bits, characters = 17, 7
	if text := v.Fraction(bits); len(text) <= characters {
		return text
	}
	return ""
}

// squareText writes a value for a small box.
func squareText(v notation.Number) string { return cmp.Or(shortFraction(v), v.Decimal(2).Text) }

// fewDigits writes a count in six characters at most: "9,001", "47.1k", "2.4M".
func fewDigits(count int64) string {
	if count < 10_000 {
		return notation.Grouped(int(count))
	}
	size, unit := float64(count)/1000, 0
	for ; size >= 999.5; unit++ {
		size /= 1000
	}
	return fmt.Sprintf("%.3g%c", size, "kMBT"[unit])
}

// afterMove names a move of a forward run.
func afterMove(move int) string {
	if move == 0 {
		return "at the start"
	}
	return "after move " + notation.Grouped(move)
}

// moveWords names a move of the tape on show.
func moveWords(s *state.Session, move int) string {
	if s.Playback.Tape().Direction() == batch.Backward {
		return "with " + notation.Count(move, "move") + " left"
	}
	return afterMove(move)
}

// speedText writes a speed in moves a second, of which 0 is the automatic one.
func speedText(rate float64) string {
	if rate == 0 {
		return "To suit the run"
	}
	if whole := int(rate); float64(whole) == rate || rate > 100 {
		return notation.Count(whole, "move") + " a second"
	}
	return strconv.FormatFloat(rate, 'f', -1, 64) + " moves a second"
}

// pathEnd keeps the end of a long path, which is the part that tells.
func pathEnd(path string) string {
	const most = 40
	runes := []rune(state.ShortPath(path))
	if len(runes) > most {
		return "…" + string(runes[len(runes)-most:])
	}
	return string(runes)
}
