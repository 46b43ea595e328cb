package practice

import (
	"fmt"
	"math"
	"math/big"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/lesson/diagnose"
	"knightwalk/gui/internal/parse"
	"knightwalk/gui/internal/picture/chart"
	"knightwalk/gui/internal/picture/heatmap"
	"knightwalk/gui/internal/picture/surface"
	"knightwalk/gui/internal/result"
	"knightwalk/gui/internal/window/control"
	"knightwalk/gui/internal/window/look"
	"knightwalk/gui/internal/window/state"
)

// replyActions are what the buttons of a reply do.
type replyActions struct {
	copy    func(what, text string)
	try     func(engine.Problem)
	methods func()
}

// A replySheet lays a reply out from the top down, and keeps its words to copy.
type replySheet struct {
	column *fyne.Container
	words  []string
	do     replyActions
}

func newReplySheet(reply *state.Reply, do replyActions) fyne.CanvasObject {
	s := &replySheet{column: control.Column(10), do: do}
	switch {
	case reply.Diagnosis != nil:
		s.diagnosis(reply)
	case reply.Comparison != nil:
		s.comparison(reply)
	default:
		s.heading("Too much work", theme.ColorNameWarning)
		s.say(control.NewLabel, reply.Advice)
		s.column.Add(control.Row(0, control.NewButton("Compare the methods", control.Primary, do.methods)))
	}
	return s.column
}

func (s *replySheet) heading(text string, color fyne.ThemeColorName) {
	heading := s.label(control.NewHeading, text)
	heading.TextSize, heading.Color = 22, color
	s.column.Add(control.Row(8, control.Grow(heading),
		control.NewLink("Copy", func() { s.do.copy("the reply", strings.Join(s.words, "\n")) })))
}

func (s *replySheet) label(style func(string) *control.Label, text string) *control.Label {
	s.words = append(s.words, text)
	return style(text)
}

func (s *replySheet) say(style func(string) *control.Label, text string) {
	if text != "" {
		s.column.Add(s.label(style, text))
	}
}

func (s *replySheet) diagnosis(reply *state.Reply) {
	d := reply.Diagnosis
	s.heading(d.Verdict.String(), look.MarkColor(d.Verdict))
	s.balance(reply.Claim, reply.Answer.Decimal(look.ShownDigits).String(), reply.Answer.Chance.Log10(), look.MarkColor(d.Verdict))
	s.say(control.NewLabel, d.Reason)
	judges := control.Column(2)
	for _, judge := range d.Judges {
		line := s.label(control.NewNote, judge.String())
		if line.Color = theme.ColorNameError; judge.Accepts {
			line.Color = theme.ColorNameSuccess
		}
		judges.Add(line)
	}
	s.column.Add(judges)
	s.suspects(d.Finding, d.Suspects, d.Untried)
	s.probe(d.Next)
}

// balance draws the learner's number beside the right one.
func (s *replySheet) balance(theirs parse.Claim, right string, rightLog10 float64, color fyne.ThemeColorName) {
	bars := look.NewDrawing(control.ColorPanel, func(surface surface.Surface, r surface.Rect) {
		chart.Balance{
			{Name: "Yours", Text: theirs.Text, Log10: log10Of(theirs), Color: look.PictureColor(color)},
			{Name: "Right", Text: right, Log10: rightLog10, Color: look.Palette().Accent},
		}.Draw(surface, look.Palette(), r)
	})
	bars.Describe = func() string { return "Yours " + theirs.Text + ", right " + right }
	s.column.Add(control.Sized(0, 2*chart.BalanceRow, bars))
}

func log10Of(claim parse.Claim) float64 {
	if !claim.IsFinite() {
		return math.Log10(claim.Float64())
	}
	mantissa := new(big.Float)
	exponent := new(big.Float).SetRat(claim.Rat()).MantExp(mantissa)
	x, _ := mantissa.Float64()
	return math.Log10(x) + float64(exponent)*math.Log10(2)
}

func (s *replySheet) comparison(reply *state.Reply) {
	c := reply.Comparison
	switch {
	case c.Agrees:
		s.heading("It all agrees", theme.ColorNameSuccess)
	case c.Direction == result.Backward:
		s.heading("First wrong with "+format.Count(c.Move, "move")+" left", theme.ColorNameError)
	default:
		s.heading("First wrong at move "+format.Grouped(c.Move), theme.ColorNameError)
	}
	if c.Grids {
		s.grids(reply)
	} else if c.TheirTotal != nil {
		s.balance(*c.TheirTotal, c.Differences[0].Right, math.Log10(c.RightTotal), theme.ColorNameError)
	}
	s.say(control.NewLabel, c.Summary)
	s.say(control.NewNote, c.TakenFor)
	s.suspects(c.Finding, c.Suspects, c.Untried)
	s.probe(c.Next)
}

// grids draws the right grid with the wrong squares ringed, and lists them.
func (s *replySheet) grids(reply *state.Reply) {
	const mostRinged, mostListed = 400, 6
	c := reply.Comparison
	board := heatmap.Board{Grid: reply.Right.Frame, Exact: reply.Right.Exact, Direction: c.Direction, Stretch: c.Direction == result.Backward, HidePiece: true}
	if c.Paths {
		board.Values = heatmap.Paths
	}
	heat := look.NewDrawing(control.ColorPanel, func(surface surface.Surface, r surface.Rect) {
		board.Theme, board.Marks = look.Palette(), board.Marks[:0]
		for _, d := range c.Differences[:min(len(c.Differences), mostRinged)] {
			board.Marks = append(board.Marks, heatmap.Mark{Square: d.Square, Color: board.Theme.Error})
		}
		surface.Rect(r, control.Radius, board.Theme.Background)
		board.Draw(surface, r.Inset(8, 8))
	})
	heat.Describe = func() string { return "The right grid" }
	list := control.Column(4, control.NewNote("The right grid."))
	for i, d := range c.Differences {
		if i == mostListed {
			list.Add(control.NewNote(fmt.Sprintf("and %s more", format.Grouped(len(c.Differences)-i))))
			break
		}
		line := s.label(control.NewLabel, d.Square.String()+" is "+d.Right+", not "+d.Theirs)
		line.TextSize = control.TextNote
		list.Add(line)
	}
	s.column.Add(control.Row(control.Gap, control.Grow(control.Sized(0, 240, heat)), control.Sized(150, 0, list)))
}

func (s *replySheet) suspects(finding string, suspects []diagnose.Suspect, untried string) {
	s.say(control.NewLabel, finding)
	for _, suspect := range suspects {
		card := control.Column(2, s.label(control.NewBoldLabel, suspect.String()), s.label(control.NewLabel, suspect.Fix))
		if details := suspect.Details; len(details) > 1 {
			const most = 4
			text := strings.Join(details[:min(len(details), most)], "; ")
			if len(details) > most {
				text += fmt.Sprintf("; or %d more", len(details)-most)
			}
			card.Add(s.label(control.NewNote, "It could be: "+text+"."))
		}
		s.column.Add(control.Stack(control.NewBox(theme.ColorNameButton, control.Radius), control.Inset(control.Gap, 9, card)))
	}
	s.say(control.NewNote, untried)
}

// probe offers the next problem to run, with what each kind of program prints.
func (s *replySheet) probe(probe *diagnose.Probe) {
	if probe == nil {
		return
	}
	s.column.Add(control.NewRule())
	s.say(control.NewLabel, probe.Advice)
	table := control.Column(4)
	for _, p := range probe.Predictions {
		prints := strings.Join(p.Prints[:min(len(p.Prints), 3)], " or ")
		if len(p.Prints) > 3 {
			prints += "…"
		}
		value := control.NewLabel(prints)
		value.TextSize, value.Align = control.TextNote, fyne.TextAlignTrailing
		table.Add(control.Row(control.Gap, control.Grow(control.NewNote(p.Name)), control.Sized(190, 0, value)))
	}
	s.column.Add(control.Row(8, control.NewButton("Check that one next", control.Plain, func() { s.do.try(probe.Problem) })))
	s.column.Add(table)
}
