package picture

import "strings"

// A Slide is the words round a teaching picture: a heading above it, and a
// sentence below.
type Slide struct {
	Theme     *Theme
	Heading   string
	Aside     string // beside the heading; left out if there is no room
	Sentence  string
	Lines     int     // kept for the sentence, so that the picture stays put
	TypeScale float64 // 0 means 1
}

// Draw writes the words in r, and returns the room left for the picture.
func (d Slide) Draw(s Surface, r Rect) Rect {
	em := typeScale(d.TypeScale)
	heading := Style{Size: 14 * em, Bold: true, Color: d.Theme.Text}.Fit(d.Heading, r.W)
	top, r := r.SplitTop(26 * em)
	s.Text(Point{top.X, top.Y + 10*em}, d.Heading, heading)
	aside := Style{Size: labelSize * em, Align: Right, Color: d.Theme.Muted}
	if heading.Width(d.Heading)+24*em+aside.Width(d.Aside) <= top.W {
		s.Text(Point{top.Right(), top.Y + 10*em}, d.Aside, aside)
	}

	style := Style{Size: clamp(r.W/58, 12.5, 14*em), Color: d.Theme.Text}
	text := brokenNumbers(d.Sentence, style, r.W)
	lines := max(d.Lines, len(style.Wrap(text, r.W)))
	r, bottom := r.SplitTop(r.H - float64(lines)*style.Leading())
	Paragraph(s, bottom, text, style)
	r.H -= 8 * em
	return r
}

// DrawNotice writes the heading and the sentence alone, ending above the middle of r.
func (d Slide) DrawNotice(s Surface, r Rect) {
	em := typeScale(d.TypeScale)
	style := Style{Size: 14 * em, Align: Center, Color: d.Theme.Muted}
	box := Around(r.Center(), min(r.W, 460*em), 0)
	box.Y -= float64(len(style.Wrap(d.Sentence, box.W)))*style.Leading() + 34
	Paragraph(s, box, d.Sentence, style)
	heading := Style{Size: 17 * em, Bold: true, Align: Center, Color: d.Theme.Text}
	s.Text(Point{r.Center().X, box.Y - 20*em}, d.Heading, heading.Fit(d.Heading, r.W))
}

// brokenNumbers breaks after a comma each number that is longer than a line,
// which would otherwise be cut short.
func brokenNumbers(text string, style Style, width float64) string {
	words := strings.Split(text, " ")
	for i, word := range words {
		if style.Width(word) > width && !strings.Contains(word, "\n") {
			words[i] = strings.ReplaceAll(strings.Join(style.Wrap(strings.ReplaceAll(word, ",", ", "), width), "\n"), ", ", ",")
		}
	}
	return strings.Join(words, " ")
}

// titledRoom leaves a line for a title, and pushes the legend out of r.
func (b *Board) titledRoom(r Rect) Rect {
	_, r = r.SplitTop(18 * b.em())
	r.W += (legendWidth + legendGap) * b.em()
	return r
}

// drawTitled draws a small board under a title, which stands in for its legend.
func (b *Board) drawTitled(s Surface, r Rect, title, detail string) Layout {
	em := b.em()
	var l Layout
	s.Clip(r.Inset(-2, -2), func() { l = b.Draw(s, b.titledRoom(r)) })

	name := Style{Size: labelSize * em, Bold: true, Color: b.Theme.Text}
	rest := Style{Size: labelSize * em, Color: b.Theme.Muted}
	indent := name.Width(title) + 0.6*name.Size
	line := Around(Point{l.View.Center().X, l.View.Y - 31*em}, min(indent+rest.Width(detail), r.W), 0)
	line.X = clamp(line.X, r.X, r.Right()-line.W)
	s.Text(Point{line.X, line.Center().Y}, title, name)
	s.Text(Point{line.X + indent, line.Center().Y}, detail, rest.Fit(detail, r.W-indent))
	return l
}
