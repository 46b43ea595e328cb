package view

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"knightwalk/gui/internal/batch"
	"knightwalk/gui/internal/notation"
	"knightwalk/gui/internal/state"
	"knightwalk/gui/internal/window/control"
)

// An arrivalStrip says how a pasted or opened text was read, and holds the list
// of its problems if there are several.
type arrivalStrip struct {
	*fyne.Container
	canvas       fyne.Canvas
	session      *state.Session
	intake       *state.Intake
	how, verdict *control.Label
	export       *control.Button
	judges       *judgeChoice
	judgeRow     *fyne.Container
	list         *problemList
}

func newArrivalStrip(c fyne.Canvas, session *state.Session, intake *state.Intake, exportList func()) *arrivalStrip {
	s := &arrivalStrip{
		canvas: c, session: session, intake: intake, how: control.NewNote(""), verdict: control.NewNote(""),
		export: control.NewLink("Export…", exportList), judges: newJudgeChoice(intake.ReadAs),
		list: newProblemList(c, intake),
	}
	s.judgeRow = control.Row(8, control.NewNote("Read as").Fitted(control.Natural), control.Grow(s.judges.Container))
	dismiss := control.NewIconButton(control.IconClose, "Close", intake.Dismiss)
	s.Container = control.Panel(control.Inset(control.Gap, 6, control.Column(4,
		control.Row(control.Gap, control.Grow(control.Middle(control.Column(0, s.how, s.verdict))), s.export, dismiss),
		s.judgeRow, s.list.Container,
	)))
	s.Hide()
	session.Listen(state.ViewChanged|state.ProgressChanged|state.ProblemChanged|state.SettingsChanged, s.update)
	return s
}

func (s *arrivalStrip) update() {
	a := s.intake.Arrival()
	if a == nil || s.session.Presenting() {
		s.hide()
		return
	}
	s.how.Set(arrivalSentence(a))
	s.verdict.Set(arrivalVerdict(a, s.session.Concealed()))
	control.SetVisible(s.verdict, s.verdict.Text() != "")
	control.SetVisible(s.export, a.IsList())
	s.export.SetEnabled(a.Solved())
	s.judges.setSelected(s.session.Settings().Judge)
	control.SetVisible(s.judgeRow, a.Bare)
	fresh := s.list.show(a, s.session.Concealed())
	control.SetVisible(s.Container, true)
	if fresh {
		s.canvas.Content().Refresh()
		if _, choosingJudge := s.canvas.Focused().(*control.Segments); a.IsList() && !choosingJudge {
			s.focusList()
		}
	}
}

// hide gives the views their room back.
func (s *arrivalStrip) hide() {
	if !s.Visible() {
		return
	}
	s.list.show(&state.Arrival{}, false)
	control.SetVisible(s.Container, false)
	s.canvas.Content().Refresh()
}

func (s *arrivalStrip) focusList() {
	if s.Visible() && s.canvas.Overlays().Top() == nil {
		s.canvas.Focus(s.list.rows)
	}
}

// arrivalSentence says how the text was read, or why it was not.
func arrivalSentence(a *state.Arrival) (string, fyne.ThemeColorName) {
	source := ""
	if a.Source != "" {
		source = a.Source + ": "
	}
	switch {
	case a.Waiting:
		return source + "Reading…", control.ColorMuted
	case a.Err != nil:
		return source + sentenceOf(a.Err), theme.ColorNameError
	case a.Title != "" || a.Question != "":
		return source + fmt.Sprintf("%.80s. %.240s", cmp.Or(a.Title, "A saved problem"), a.Question), theme.ColorNameForeground
	}
	return source + a.How, theme.ColorNameForeground
}

// arrivalVerdict says how the answers that the text gave stand to the true ones.
func arrivalVerdict(a *state.Arrival, concealed bool) (string, fyne.ThemeColorName) {
	switch {
	case a.Err != nil && a.Bare:
		return "The problem on show is unchanged. If the numbers are in another order, choose it here.", control.ColorMuted
	case a.Err != nil:
		return "The problem on show is unchanged.", control.ColorMuted
	case a.IsList():
		return listVerdict(a)
	case len(a.Rows) == 0 || concealed || a.Rows[0].Verdict() == batch.NotGiven:
		return "", control.ColorMuted
	}
	row := a.Rows[0]
	words := [...]string{batch.Right: "is right", batch.Differs: "differs from the answer"}
	text := fmt.Sprintf("Expected %.40s %s.", row.Case.Expected, words[row.Expected])
	if row.Case.Output != nil {
		text += fmt.Sprintf(" Your output %.40s %s.", row.Case.Output, words[row.Output])
	}
	return text, verdictColor(row.Verdict())
}

// A judgeChoice offers the judges with their orders where there is room, and
// otherwise by name alone.
type judgeChoice struct {
	*fyne.Container
	long, short *control.Segments
}

func newJudgeChoice(choose func(int)) *judgeChoice {
	var long, short []string
	for _, judge := range notation.Judges() {
		long, short = append(long, judge.String()), append(short, judge.Name)
	}
	j := &judgeChoice{long: control.NewSegments(long, choose), short: control.NewSegments(short, choose)}
	j.Container = container.New(j, j.long, j.short)
	return j
}

func (j *judgeChoice) setSelected(i int) {
	j.long.SetSelected(i)
	j.short.SetSelected(i)
}

func (j *judgeChoice) MinSize([]fyne.CanvasObject) fyne.Size { return j.short.MinSize() }

func (j *judgeChoice) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	roomy := size.Width >= j.long.MinSize().Width
	control.SetVisible(j.long, roomy)
	control.SetVisible(j.short, !roomy)
	j.long.Resize(j.long.MinSize())
	j.short.Resize(j.short.MinSize())
}
