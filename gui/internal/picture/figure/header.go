package figure

import (
	"math"
	"slices"
	"strings"

	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/picture/surface"
)

// headerGap is the room under the header's text, with a rule across its middle.
const headerGap = 24

// A line is one line of the header. A blank to write in may follow its text.
type line struct {
	text   string
	style  surface.Style
	height float64
	blank  float64 // its length
	cut    bool    // the paragraph had more lines
}

// headerLines sets out the name, the title, the question and the one answer.
func (f *Figure) headerLines(width, em float64) []line {
	var lines []line
	style := func(size float64, bold bool) surface.Style {
		return surface.Style{Size: size * em, Bold: bold, Color: f.Theme.Text}
	}
	paragraph := func(text string, style surface.Style, most int) {
		wrapped := style.Wrap(strings.TrimSpace(text), width)
		cut := len(wrapped) > most
		if cut {
			wrapped = append(wrapped[:most-1], style.Shorten(wrapped[most-1]+" …", width))
		}
		for _, text := range wrapped {
			lines = append(lines, line{text: text, style: style, height: style.Leading()})
		}
		if len(wrapped) > 0 {
			lines = append(lines, line{height: 6 * em, cut: cut})
		}
	}
	asked, answerOf := format.Asked(f.Problem), format.Question(f.Problem)
	if f.AsksEachSquare {
		after := " after " + format.Count(f.Problem.Moves, "move")
		asked, answerOf = "What is the chance that it is on each square"+after+"? Give the largest as the answer.", "Largest chance"+after
	}
	if f.Worksheet {
		lines = append(lines, line{text: "Name:", style: style(15, false), height: 34 * em, blank: 320 * em}, line{height: 14 * em})
	}
	if f.Working != nil {
		paragraph(strings.TrimSuffix("Solution: "+f.Title, ": "), style(22, true), 1)
		paragraph(format.Sentence(format.Describe(f.Problem)), style(14, false).Colored(f.Theme.Muted), 2)
	} else {
		paragraph(f.Title, style(22, true), 2)
		paragraph(f.Question, style(15, false), 8)
		paragraph(format.Statement(f.Problem)+" "+asked, style(15, false), math.MaxInt)
	}

	const bits, digits = 40, 6
	label := "Answer: "
	if f.Question != "" { // which may ask for something else
		label = answerOf + ": "
	}
	headline := line{text: label + "…", style: style(21, true), height: 34 * em}
	switch {
	case f.Worksheet:
		headline = line{text: strings.TrimSpace(label), style: style(15, true), height: 44 * em, blank: 200 * em}
	case f.Answer != nil:
		headline.text = label + f.Answer.Equation(bits, digits).String()
		headline.style = headline.style.Fit(headline.text, width)
	}
	return append(lines, headline)
}

// CutsText reports whether the title or the question is too long to be shown whole.
func (f *Figure) CutsText() bool {
	l := f.layout()
	return slices.ContainsFunc(f.headerLines(l.header.W, l.em), func(line line) bool { return line.cut })
}

func (f *Figure) drawHeader(s surface.Surface, l layout) {
	r := l.header
	for _, line := range f.headerLines(r.W, l.em) {
		at := surface.Pt(r.X, r.Y+line.height/2)
		if line.blank > 0 {
			at.Y += line.height / 5 // leaves room above for handwriting
			drawBlank(s, at.Plus(surface.Pt(line.style.Width(line.text+" "), 0)), line.blank, line.style)
		}
		if line.text != "" {
			s.Text(at, line.text, line.style)
		}
		r.Y += line.height
	}
	y := l.header.Bottom() - headerGap*l.em/2
	surface.Line(s, surface.Pt(r.X, y), surface.Pt(r.Right(), y), 1, f.Theme.Line)
}

// drawBlank draws a line to write on, where text of a style would begin.
func drawBlank(s surface.Surface, at surface.Point, length float64, style surface.Style) {
	at.Y += style.Size / 2
	surface.Line(s, at, at.Plus(surface.Pt(length, 0)), 1, style.Color)
}
