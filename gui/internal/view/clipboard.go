package view

import (
	"fyne.io/fyne/v2"

	"knightwalk/gui/internal/export"
	"knightwalk/gui/internal/notation"
	"knightwalk/gui/internal/state"
)

// A clipboard copies results, and says that it has.
type clipboard struct {
	session *state.Session
	toast   *toast
}

func (c *clipboard) put(what, text string) {
	fyne.CurrentApp().Clipboard().SetContent(text)
	c.toast.say("Copied " + what)
}

func (c *clipboard) copyAnswer() {
	if r := c.session.Result(); r.Answered() {
		c.put("the answer", export.Form{}.Text(notation.Float(r.Last.Totals().Answer)))
	}
}

// copyFigure copies the card's headline.
func (c *clipboard) copyFigure() {
	switch f := c.session.Figure(); {
	case !f.Known:
	case f.Endless:
		c.put("the answer", "Infinity")
	case c.session.Headline() == state.ExpectedMoves:
		c.put("the number of moves", f.Value.Chance.Text(longRunDigits))
	default:
		c.put("the answer", export.Form{}.Text(notation.Float(f.Value.Chance)))
	}
}

func (c *clipboard) copyFraction() {
	c.put("the fraction", c.session.Figure().Written.Reduced.RatString())
}

func (c *clipboard) copyPaths() {
	c.put("the number of paths", c.session.Figure().Written.Count.String())
}

func (c *clipboard) commands() []command {
	exact := func() bool { return c.session.Figure().Written != nil }
	return []command{
		{
			label: "Copy answer", key: fyne.KeyC, with: ctrl | fyne.KeyModifierShift, run: c.copyAnswer,
			enabled: func() bool { return c.session.Result().Answered() },
		},
		{label: "Copy fraction", run: c.copyFraction, enabled: exact},
		{label: "Copy number of paths", run: c.copyPaths, enabled: func() bool { return exact() && c.session.Figure().Written.Count != nil }},
	}
}
