package heatmap

import (
	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/picture/palette"
	"knightwalk/gui/internal/picture/surface"
	"knightwalk/gui/internal/result"
)

// drawPointer draws what follows the mouse: the dragged piece, or the tag of
// the square under it.
func (sc *scene) drawPointer(bounds surface.Rect) {
	switch {
	case sc.Dragged != nil:
		size := surface.Clamp(sc.Pitch(), 28, mostPitch)
		DrawPiece(sc.s, sc.Theme, sc.problem.Piece, surface.Around(*sc.Dragged, size, size))
	case len(sc.Arrows) > 0 && sc.Hovered != nil && sc.Selected != nil && *sc.Hovered == *sc.Selected:
		// A tag would cover the arrows.
	case sc.Hovered != nil && sc.onShow(*sc.Hovered):
		anchor := sc.Square(*sc.Hovered)
		anchor = anchor.Union(surface.Around(anchor.Center(), leastRing, leastRing))
		palette.Tag(sc.s, sc.Theme, anchor, bounds, surface.LabelSize*sc.Em(), sc.readOut(*sc.Hovered)...)
	}
}

// readOut names a square, and says what is on it.
func (sc *scene) readOut(square engine.Square) []string {
	name, kind := square.String(), sc.board.Kind(square)
	if chess := format.ChessName(sc.problem, square); chess != "" {
		name += " · " + chess
	}
	name += [...]string{engine.Hole: " · hole", engine.Target: " · target", engine.Outside: " · off the board"}[kind]
	if sc.Blank {
		return []string{name}
	}
	const digits = 6
	r := sc.readerOf(sc.leading())
	f, isFrame := r.grid.(frame)
	switch holdsValue := kind == engine.Open || kind == engine.Target && (sc.Direction == result.Backward || !isFrame || f.Move() == 0); {
	case holdsValue && isFrame:
		return append([]string{name}, r.spelledOut(f, square, digits)...)
	case holdsValue:
		return []string{name, r.writer(square)(digits)}
	case isFrame && sc.Direction == result.Forward:
		return []string{name, r.endedWords(f, square, digits)}
	}
	return []string{name}
}

// spelledOut gives a square's chance, and its fraction or paths if they are asked for.
func (r reader) spelledOut(f frame, square engine.Square, digits int) []string {
	const mostDigits = 18
	v := r.value(f, square)
	lines := []string{r.rounded(v, digits).String()}
	if !r.values.Exact() || v.Chance.IsZero() {
		return lines
	}
	switch text := r.exactly(f, square, mostDigits).String(); {
	case text == "":
	case r.values == Fractions:
		lines = append(lines, "= "+text)
	case text == "1":
		lines = append(lines, "1 path")
	default:
		lines = append(lines, text+" paths")
	}
	return lines
}

func (r reader) endedWords(f frame, square engine.Square, digits int) string {
	verb, amount := " fell here on this move", "Nothing"
	if f.Board().Kind(square) == engine.Target {
		verb = " arrived on this move"
	} else if !canFall(f.Board().Problem()) {
		return "No leap lands here"
	}
	for place, chance := range f.Ended() {
		if place == square {
			amount = r.rounded(format.NumberOf(chance, f.Board().Problem(), f.Move()), digits).String()
			break
		}
	}
	return amount + verb
}
