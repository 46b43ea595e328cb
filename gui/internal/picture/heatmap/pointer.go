package heatmap

import (
	"cmp"
	"strings"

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
	name, kind := sc.given(square).String(), sc.board.Kind(square)
	if chess := format.ChessName(sc.board.Given(), square); chess != "" {
		name += " · " + chess
	}
	if kind == engine.Outside && sc.x.open {
		return []string{name, "Out of reach in " + format.Count(sc.problem.Moves, "move")}
	}
	if kind != engine.Open {
		name += " · " + strings.ToLower(kindNames[kind])
	}
	if sc.Blank {
		return []string{name}
	}
	const digits = 6
	r := sc.readerOf(sc.leading())
	f, isFrame := r.grid.(frame)
	forward := isFrame && sc.Direction == result.Forward
	switch holdsValue := kind == engine.Open || (kind == engine.Target || kind == engine.Trap) && (!forward || f.Move() == 0); {
	case holdsValue && isFrame:
		lines := append([]string{name}, r.spelledOut(f, square, digits)...)
		if amount := r.endedOn(f, square, digits); amount != "" {
			lines = append(lines, amount+" fell at a wall on this move")
		}
		return lines
	case holdsValue:
		return []string{name, r.inFull(square, digits)}
	case forward && kind == engine.Target:
		target := sc.board.TargetAt(square)
		total := r.rounded(sc.arrival(sc.leading(), target), digits).String() + " has arrived"
		if area := sc.problem.Targets[target]; area.From != area.To {
			total += " on this rectangle"
		}
		return []string{name, total, cmp.Or(r.endedOn(f, square, digits), "Nothing") + " arrived here on this move"}
	case forward && kind != engine.Trap && sc.problem.Edge != engine.Fall && sc.problem.Edge != engine.Wrap:
		return []string{name, "No leap lands here"}
	case forward:
		return []string{name, cmp.Or(r.endedOn(f, square, digits), "Nothing") + " fell here on this move"}
	}
	return []string{name}
}

// inFull writes a plain number by itself, whatever the board's notation.
func (r reader) inFull(square engine.Square, digits int) string {
	n, ok := r.grid.(*Numbers)
	switch {
	case !ok:
		return r.writer(square)(digits)
	case n.Chances && r.values == Percents:
		return format.Float(engine.NewChance(n.at(square), 0)).Percent(digits).Brief()
	}
	return n.text(n.at(square), digits)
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

// endedOn writes the chance that a frame's move ended on a square, if any did.
func (r reader) endedOn(f frame, square engine.Square, digits int) string {
	for place, chance := range f.Ended() {
		if place == square {
			return r.rounded(format.NumberOf(chance, f.Board().Problem(), f.Move()), digits).String()
		}
	}
	return ""
}
