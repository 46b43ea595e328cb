package longrun

import (
	"math"

	"fyne.io/fyne/v2"

	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/window/clipboard"
	"knightwalk/gui/internal/window/control"
	"knightwalk/gui/internal/window/look"
	"knightwalk/gui/internal/window/state"
)

// tiles is the summary of the long run. The expected moves are on the answer card.
type tiles struct {
	*fyne.Container
	session     *state.Session
	decay, loss *control.Label
	fates       [3]*control.Button // falls, arrives, never ends
}

func newTiles(session *state.Session, clipboard *clipboard.Clipboard) *tiles {
	note := func(text string) *control.Label { return control.NewNote(text).Fitted(control.Shrink) }
	tile := func(lines ...fyne.CanvasObject) fyne.CanvasObject {
		return control.Grow(control.Panel(control.Inset(control.Gap+2, 7, control.Middle(control.Column(0, lines...)))))
	}
	t := &tiles{session: session, decay: control.NewBoldLabel("").Fitted(control.Shrink), loss: note("")}
	var fates []fyne.CanvasObject
	for i, name := range []string{"Falls", "Arrives", "Never ends"} {
		t.fates[i] = look.NewCopyLine("Copy", func() { clipboard.Put("the chance", fullText(t.fate(i))) })
		t.fates[i].Align = fyne.TextAlignTrailing
		fates = append(fates, control.Row(8, control.NewNote(name).Fitted(control.Natural), control.Grow(t.fates[i])))
	}
	t.Container = control.Row(8, tile(fates...), tile(note("Decay: survives a move"), t.decay, t.loss))
	return t
}

func (t *tiles) fate(i int) format.Number {
	fates := t.session.LongRun().Fates()
	return [...]format.Number{fates.Fallen, fates.Arrived, fates.OnBoard}[i]
}

// fullText gives a value of the long run with all that is known of it.
func fullText(v format.Number) string { return v.Short(math.MaxInt, look.LongRunDigits).String() }

func (t *tiles) show(o *state.LongRun) {
	for i, line := range t.fates {
		text := "…"
		if o.Summary != nil {
			text = look.ValueText(t.fate(i))
		}
		line.SetText(text)
		line.SetEnabled(o.Summary != nil)
	}
	decay, loss := "…", ""
	switch s := o.Summary; {
	case s == nil:
	case s.Loss.IsZero():
		decay, loss = "1", "In the end nothing is lost"
	case s.Decay.IsZero():
		decay, loss = "0", "It ends in a few moves"
	default:
		decay = format.Number{Chance: s.Decay}.Decimal(look.ShownDigits).String()
		loss = format.Number{Chance: s.Loss}.Percent(3).String() + " is lost on each"
	}
	t.decay.SetText(decay)
	t.loss.SetText(loss)
}
