package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"knightwalk/gui/internal/notation"
	"knightwalk/gui/internal/state"
	"knightwalk/gui/internal/window/control"
)

// newBanner returns the problem and its answer in large type, which stand in
// for the sidebar while presenting.
func newBanner(session *state.Session) fyne.CanvasObject {
	problem, question, answer := control.NewHeading(""), control.NewNote("").Fitted(control.Shrink), control.NewHeading("")
	problem.TextSize, question.TextSize, answer.TextSize = 34, 22, 48
	answer.Align, answer.Color = fyne.TextAlignTrailing, theme.ColorNamePrimary
	reveal := control.NewButton("Show the answer (A)", control.Primary, func() { session.Conceal(false) })
	hidden := control.Row(0, control.Grow(), control.Middle(reveal))
	leave := control.NewIconButton(control.IconClose, "Stop presenting (Esc)", func() { session.Present(false) })
	banner := control.Row(control.Padding,
		control.Grow(control.Column(0, problem, question)), control.Sized(360, 0, control.Stack(answer, hidden)), leave)
	session.Listen(state.ViewChanged|state.ResultChanged, func() {
		control.SetVisible(banner, session.Presenting())
		if !session.Presenting() {
			return
		}
		r := session.Result()
		problem.SetText(notation.Describe(r.Problem))
		question.SetText(notation.Question(r.Problem) + "?")
		if answer.SetText("…"); r.Answered() {
			answer.SetText(r.Answer().Decimal(shownDigits).String())
		}
		control.SetVisible(answer, !session.Concealed())
		control.SetVisible(hidden, session.Concealed())
	})
	return banner
}

func presentCommands(session *state.Session) []command {
	return []command{
		{label: "Present", key: fyne.KeyF5, checked: session.Presenting, run: func() { session.Present(!session.Presenting()) }},
		{
			label: "Show the answer", key: fyne.KeyA, run: func() { session.Conceal(!session.Concealed()) },
			enabled: func() bool { return session.Presenting() || session.Concealed() },
		},
	}
}
