package view

import (
	"fyne.io/fyne/v2"

	"knightwalk/gui/internal/export"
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
		c.put("the answer", export.Form{}.Text(export.Float(r.Last.Totals().Answer)))
	}
}

func (c *clipboard) copyFraction() {
	c.put("the fraction", c.session.Result().Exact.Reduced.RatString())
}

func (c *clipboard) copyPaths() {
	c.put("the number of paths", c.session.Result().Exact.Answer.Count.String())
}

func (c *clipboard) commands() []command {
	exact := func() bool { return c.session.Result().Exact != nil }
	return []command{
		{
			label: "Copy answer", key: fyne.KeyC, with: ctrl | fyne.KeyModifierShift, run: c.copyAnswer,
			enabled: func() bool { return c.session.Result().Answered() },
		},
		{label: "Copy fraction", run: c.copyFraction, enabled: exact},
		{
			label: "Copy number of paths", run: c.copyPaths,
			enabled: func() bool { return exact() && c.session.Result().Problem.CheckPaths() == nil },
		},
	}
}
