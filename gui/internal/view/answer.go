package view

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"knightwalk/gui/internal/control"
	"knightwalk/gui/internal/notation"
	"knightwalk/gui/internal/state"
)

// shownDigits is how many significant digits the card and the title give.
const shownDigits = 6

// answer is the card that gives the result of the run.
type answer struct {
	*fyne.Container
	session                             *state.Session
	problem, question, headline, remark *control.Label
	percent                             *control.Label
	fraction, paths                     *control.Button
	progress                            *control.Progress
	working                             *fyne.Container
	copy, reveal                        *control.Button
}

// answerActions are what the card's buttons do.
type answerActions struct {
	clipboard     *clipboard
	export, check func()
}

func newAnswer(session *state.Session, do answerActions) *answer {
	a := &answer{
		session: session, progress: control.NewProgress(),
		problem: control.NewNote(""), question: control.NewNote(""), remark: control.NewNote(""),
		headline: control.NewHeading(""), percent: control.NewLabel("").Fitted(control.Shrink),
	}
	a.headline.TextSize = 32
	a.fraction = newCopyLine("Copy the whole fraction", do.clipboard.copyFraction)
	a.paths = newCopyLine("Copy the number of paths", do.clipboard.copyPaths)
	a.paths.Style = control.Quiet
	a.copy = control.NewButton("Copy", control.Plain, do.clipboard.copyAnswer)
	a.reveal = control.NewLink("Show the answer", func() { session.Conceal(false) })
	a.working = control.Row(control.Gap, control.Grow(a.progress), control.NewLink("Cancel", func() { session.CancelWork() }))
	a.Container = control.Column(8,
		control.Column(0, a.problem, a.question, a.headline, a.percent, a.fraction, a.paths, a.remark, a.working, a.reveal),
		control.Row(control.Gap, control.Grow(a.copy), control.Grow(control.NewButton("Export…", control.Plain, do.export))),
		control.NewButton("Check my answer…", control.Link, do.check),
	)
	session.Listen(state.ResultChanged|state.ProgressChanged|state.DraftChanged|state.ViewChanged, a.update)
	return a
}

// newCopyLine returns a shortened number that a click copies whole.
func newCopyLine(hint string, tapped func()) *control.Button {
	line := control.NewLink("", tapped)
	line.Style, line.Hint, line.Shrinks = control.Bare, hint, true
	return line
}

func (a *answer) update() {
	r, stale := a.session.Result(), a.session.IsStale()
	ink, shown := theme.ColorNameForeground, r.Answered() && !a.session.Concealed()
	if stale {
		ink = control.ColorMuted
	}
	a.problem.SetText("For " + notation.Describe(r.Problem) + ":")
	control.SetVisible(a.problem, stale)
	a.question.SetText(notation.Question(r.Problem))

	headline, percent := "…", ""
	switch {
	case shown:
		headline, percent = r.Answer().Decimal(shownDigits).String(), withSign(r.Answer().Percent(shownDigits))
	case a.session.Concealed():
		headline = "?"
	case r.Status == state.Cancelled:
		headline = "Cancelled"
	}
	a.headline.Set(headline, ink)
	a.percent.Set(percent, ink)
	control.SetVisible(a.percent, shown)
	a.showExact(r, shown, stale)
	a.remark.SetOrHide(statusRemark(r))
	a.progress.SetDone(r.Progress())
	control.SetVisible(a.working, r.IsSlow())
	control.SetVisible(a.reveal, a.session.Concealed())
	a.copy.SetEnabled(r.Answered())
}

func (a *answer) showExact(r *state.Result, shown, stale bool) {
	shown = shown && r.Exact != nil
	control.SetVisible(a.fraction, shown && !r.Exact.Reduced.IsInt())
	control.SetVisible(a.paths, shown && r.Problem.CheckPaths() == nil)
	if !shown {
		return
	}
	a.fraction.Style = control.Bare
	if stale {
		a.fraction.Style = control.Quiet
	}
	a.fraction.SetText("= " + strings.Replace(r.Exact.Fraction, "/", " / ", 1))
	a.fraction.Refresh()
	a.paths.SetText(r.Exact.Paths)
}

func withSign(r notation.Rounded) string { return r.Sign + " " + r.Text }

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

// title gives the window's title, which carries only a valid, finished answer.
func title(session *state.Session, app string) string {
	r := session.Result()
	if _, errs := session.Editor.Draft().Problem(); len(errs) > 0 {
		return app
	}
	text := notation.Describe(r.Problem)
	if r.Answered() && !session.Concealed() {
		text += ": " + r.Answer().Decimal(shownDigits).String()
	}
	return text + " – " + app
}

func (a *answer) commands() []command { return nil }
