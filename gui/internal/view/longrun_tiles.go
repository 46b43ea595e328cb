package view

import (
	"math"

	"fyne.io/fyne/v2"

	"knightwalk/gui/internal/notation"
	"knightwalk/gui/internal/state"
	"knightwalk/gui/internal/window/control"
)

// longRunTiles is the summary of the long run, in three tiles.
type longRunTiles struct {
	*fyne.Container
	session                   *state.Session
	moves, decay, loss, exact *control.Label
	fraction                  *control.Button
	fates                     [3]*control.Button // falls, arrives, never ends
}

func newLongRunTiles(session *state.Session, clipboard *clipboard) *longRunTiles {
	note := func(text string) *control.Label { return control.NewNote(text).Fitted(control.Shrink) }
	tile := func(lines ...fyne.CanvasObject) fyne.CanvasObject {
		return control.Grow(control.Panel(control.Inset(control.Gap+2, 7, control.Middle(control.Column(0, lines...)))))
	}
	t := &longRunTiles{session: session, moves: control.NewHeading(""), decay: control.NewHeading(""), loss: note(""), exact: note("")}
	t.moves.TextSize, t.decay.TextSize = 22, 22
	t.fraction = newCopyLine("Copy the whole fraction", func() {
		clipboard.put("the fraction", session.Outlook().Exact.ExpectedMoves.RatString())
	})
	var fates []fyne.CanvasObject
	for i, name := range []string{"Falls", "Arrives", "Never ends"} {
		t.fates[i] = newCopyLine("Copy", func() { clipboard.put("the chance", fullText(t.fate(i))) })
		t.fates[i].Align = fyne.TextAlignTrailing
		fates = append(fates, control.Row(8, control.NewNote(name).Fitted(control.Natural), control.Grow(t.fates[i])))
	}
	t.Container = control.Row(8,
		tile(note("Expected moves"), t.moves, control.Stack(t.fraction, t.exact)),
		tile(fates...),
		tile(note("Decay: survives a move"), t.decay, control.Inset(0, 3, t.loss)),
	)
	return t
}

func (t *longRunTiles) fate(i int) notation.Number {
	fates := t.session.Outlook().Fates()
	return [...]notation.Number{fates.Fallen, fates.Arrived, fates.OnBoard}[i]
}

// fullText gives a value of the long run with all that is known of it.
func fullText(v notation.Number) string { return v.Short(math.MaxInt, longRunDigits).String() }

func (t *longRunTiles) show(o *state.Outlook) {
	moves := o.ExpectedMoves()
	t.moves.SetText(moves.Text(shownDigits))
	showFraction(t.fraction, moves.Written)
	t.exact.SetText(exactRemark(o, moves))
	for i, line := range t.fates {
		text := "…"
		if moves.Known {
			text = valueText(t.fate(i))
		}
		line.SetText(text)
		line.SetEnabled(moves.Known)
	}
	decay, loss := "…", ""
	switch s := o.Summary; {
	case s == nil:
	case s.Loss.IsZero():
		decay, loss = "1", "Nothing is lost"
	case s.Decay.IsZero():
		decay, loss = "0", "It ends in a few moves"
	default:
		decay = notation.Number{Chance: s.Decay}.Decimal(shownDigits).String()
		loss = notation.Number{Chance: s.Loss}.Percent(3).String() + " is lost on each"
	}
	t.decay.SetText(decay)
	t.loss.SetText(loss)
}

// exactRemark is the line under the expected moves when no fraction is there.
func exactRemark(o *state.Outlook, moves state.Figure) string {
	switch {
	case moves.Endless:
		return "Nothing can stop it"
	case moves.Written != nil && moves.Written.Reduced.IsInt():
		return "Exactly"
	case o.NoExact != nil:
		return "Too large for a fraction"
	}
	return ""
}
