package view

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"knightwalk/gui/internal/notation"
	"knightwalk/gui/internal/state"
	"knightwalk/gui/internal/window/control"
)

// answer is the card that gives the result of the run.
type answer struct {
	*fyne.Container
	session                   *state.Session
	problem, headline, remark *control.Label
	percent                   *control.Label
	question, fraction, paths *control.Button
	progress                  *control.Progress
	working                   *fyne.Container
	copy, reveal              *control.Button
}

// answerActions are what the card's buttons do.
type answerActions struct {
	clipboard     *clipboard
	export, check func()
}

func newAnswer(session *state.Session, do answerActions) *answer {
	a := &answer{
		session: session, progress: control.NewProgress(),
		problem: control.NewNote(""), remark: control.NewNote(""),
		headline: control.NewHeading(""), percent: control.NewLabel("").Fitted(control.Shrink),
	}
	a.headline.TextSize = 32
	a.question = control.NewMenuButton("", control.Quiet, func() []*fyne.MenuItem { return menuItems(a.headlines()) })
	a.question.Align, a.question.Shrinks = fyne.TextAlignLeading, true
	a.fraction = newCopyLine("Copy the whole fraction", do.clipboard.copyFraction)
	a.paths = newCopyLine("Copy the number of paths", do.clipboard.copyPaths)
	a.paths.Style = control.Quiet
	a.copy = control.NewButton("Copy", control.Plain, do.clipboard.copyFigure)
	a.reveal = control.NewLink("Show the answer", func() { session.Conceal(false) })
	a.working = control.Row(control.Gap, control.Grow(a.progress), control.NewLink("Cancel", func() { session.CancelWork() }))
	a.Container = control.Column(8,
		control.Column(0, a.problem, a.question, a.headline, a.percent, a.fraction, a.paths, a.remark, a.working, a.reveal),
		control.Row(control.Gap, control.Grow(a.copy), control.Grow(control.NewButton("Export…", control.Plain, do.export))),
		control.NewButton("Check my answer…", control.Link, do.check),
	)
	session.Listen(state.ResultChanged|state.ProgressChanged|state.DraftChanged|state.ViewChanged|state.SelectionChanged|state.OutlookChanged, a.update)
	return a
}

// newCopyLine returns a shortened number that a click copies whole.
func newCopyLine(hint string, tapped func()) *control.Button {
	line := control.NewLink("", tapped)
	line.Style, line.Hint, line.Shrinks = control.Bare, hint, true
	return line
}

func (a *answer) update() {
	r, figure, stale := a.session.Result(), a.session.Figure(), a.session.IsStale()
	ink, shown := theme.ColorNameForeground, figure.Known && !a.session.Concealed()
	if stale {
		ink = control.ColorMuted
	}
	a.problem.SetText("For " + notation.Describe(r.Problem) + ":")
	control.SetVisible(a.problem, stale)
	a.question.SetText(figure.Question)

	remark, slow, isChance := statusRemark(r), r.IsSlow(), a.session.Headline() != state.ExpectedMoves
	if !isChance {
		remark, slow = outlookRemark(a.session.Outlook()), a.session.Outlook().Slow && !figure.Known
	}
	headline := figure.Text(shownDigits)
	switch {
	case a.session.Concealed():
		headline = "?"
	case isChance && r.Status == state.Cancelled:
		headline = "Cancelled"
	}
	a.headline.Set(headline, ink)
	a.percent.Set(figure.Value.Percent(shownDigits).Signed(), ink)
	// With the rules unfolded, the card makes do with less room.
	brief := a.session.Tools().Shown()
	control.SetVisible(a.percent, shown && isChance && !brief)
	if !shown {
		figure.Written = nil
	}
	a.showExact(figure.Written, stale, brief)
	a.remark.SetOrHide(remark)
	a.progress.SetDone(r.Progress())
	control.SetVisible(a.progress, isChance)
	control.SetVisible(a.working, slow)
	control.SetVisible(a.reveal, a.session.Concealed())
	a.copy.SetEnabled(figure.Known)
}

func (a *answer) showExact(exact *state.Written, stale, brief bool) {
	showFraction(a.fraction, exact)
	control.SetVisible(a.paths, exact != nil && exact.Count != nil && !brief)
	if exact == nil {
		return
	}
	if a.fraction.Style = control.Bare; stale {
		a.fraction.Style = control.Quiet
	}
	a.fraction.Refresh()
	a.paths.SetText(exact.Paths)
}

// showFraction puts an exact value on a line, unless it is a whole number.
func showFraction(line *control.Button, exact *state.Written) {
	if control.SetVisible(line, exact != nil && !exact.Reduced.IsInt()); exact != nil {
		line.SetText("= " + strings.Join(exact.Fraction, " / "))
	}
}

func (a *answer) headlines() []command {
	headline := func(label string, h state.Headline) command {
		return command{
			label: label, run: func() { a.session.SetHeadline(h) },
			checked: func() bool { return a.session.Headline() == h },
			enabled: func() bool { return h != state.Arrived || len(a.session.Result().Problem.Targets) > 0 },
		}
	}
	return []command{
		headline("On the board", state.OnBoard), headline("On the selected square", state.OnSquare),
		headline("Arrived at a target", state.Arrived), headline("Expected number of moves", state.ExpectedMoves),
	}
}

func (a *answer) commands() []command {
	return []command{{label: "Answer card shows", items: a.headlines}}
}

// statusRemark says what is missing from the card, and why.
func statusRemark(r *state.Result) string {
	switch {
	case r.Status == state.Cancelled:
		return "Press Run to start again."
	case r.Status == state.Solving && r.IsSlow():
		return "Working it out…"
	case r.Status == state.SolvingExact && r.IsSlow():
		return "Working out the exact fraction…"
	case r.Status == state.NoExact && r.Refusal != nil:
		return "No fraction: this is past the limit on exact values. Fewer moves or squares would give one."
	case r.Status == state.NoExact:
		return "The fraction was cancelled. Press Run to get it."
	}
	return ""
}
