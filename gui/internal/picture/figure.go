package picture

import (
	"image"
	"io"
	"math"

	"knightwalk/engine"
	"knightwalk/gui/internal/batch"
	"knightwalk/gui/internal/notation"
)

// A Figure is a picture that stands alone: the problem, its answer, and one or
// more boards, each with its move, totals and legend.
//
// For an animation keep one Figure and change its Panels, Next and Answer. Its
// size depends only on the problem, the direction and the number of panels.
type Figure struct {
	Theme   *Theme
	Problem engine.Problem
	Answer  *notation.Number // after the problem's last move; nil leaves it out
	Panels  []batch.Frame    // at least one, all of one direction

	// Next, Mix and Blend lead an animation's one panel into the move after it,
	// as in [Board].
	Next  Grid
	Mix   float64
	Blend bool

	Scale   Scale
	RunPeak engine.Chance // the top of the scale WholeRun
	Values  Values
	// Worksheet leaves the last board, its totals and the answer to be filled in.
	Worksheet bool

	board  Board
	pixels Pixels
}

// Sizes in a figure, in units.
const (
	figureMargin  = 28
	headerHeight  = 76
	panelGap      = 28
	captionHeight = 46
)

// arrangement returns how many panels go in a row, and the size of each.
func (f *Figure) arrangement() (across int, w, h float64) {
	n, p := len(f.Panels), f.Problem
	across = [...]int{1, 1, 2, 3, 2, 3, 3, 4, 4, 3, 4}[min(n, 10)]
	if p.Columns >= 3*p.Rows {
		across = 1 + n/5
	}
	w = 560
	if across == 1 {
		w = 664
	}
	const sides, labels, least = legendWidth + legendGap + 20, 22, 250
	margins := 0.0
	if p.Edge == engine.Fall && f.Panels[0].Direction == batch.Forward {
		margins = 0.12
	}
	shape := lerp(float64(p.Rows)/float64(p.Columns), 1, margins)
	return across, w, captionHeight + math.Round(clamp(labels+(w-sides)*shape, least, 1.2*w))
}

// Size returns the figure's width and height in units.
func (f *Figure) Size() (w, h float64) {
	across, w, h := f.arrangement()
	down := (len(f.Panels) + across - 1) / across
	return 2*figureMargin + float64(across)*(w+panelGap) - panelGap,
		2*figureMargin + headerHeight + float64(down)*(h+panelGap) - panelGap
}

// Bounds returns the pixels of the figure when it is so many wide.
func (f *Figure) Bounds(width int) image.Rectangle {
	w, h := f.Size()
	return image.Rect(0, 0, width, max(1, int(math.Round(h*float64(width)/w))))
}

// Paint draws the figure over all of an image, whose size is from [Figure.Bounds].
func (f *Figure) Paint(img *image.RGBA) {
	w, _ := f.Size()
	f.pixels.Reset(img, float64(img.Rect.Dx())/w)
	f.draw(&f.pixels)
}

// WriteSVG writes the figure as SVG that is shown so many pixels wide.
func (f *Figure) WriteSVG(out io.Writer, width int) error {
	w, h := f.Size()
	s := newSVG(out, w, h, float64(width)/w, notation.Describe(f.Problem))
	f.draw(s)
	return s.Close()
}

// WritePDF writes the figure as one page, as wide as so many pixels at 96 to the inch.
func (f *Figure) WritePDF(out io.Writer, width int) error {
	w, h := f.Size()
	s := newPDF(out, w, h, float64(width)/w, notation.Describe(f.Problem))
	f.draw(s)
	return s.Close()
}

func (f *Figure) draw(s Surface) {
	width, height := f.Size()
	s.Rect(Rect{W: width, H: height + 1/s.Scale()}, 0, f.Theme.Background) // an image's height is rounded
	f.drawHeader(s, Rect{figureMargin, figureMargin, width - 2*figureMargin, headerHeight})
	across, w, h := f.arrangement()
	for i, panel := range f.Panels {
		x, y := float64(i%across)*(w+panelGap), float64(i/across)*(h+panelGap)
		f.drawPanel(s, Rect{figureMargin + x, figureMargin + headerHeight + y, w, h}, panel, f.Worksheet && i == len(f.Panels)-1)
	}
}

func (f *Figure) drawHeader(s Surface, r Rect) {
	t, title := f.Theme, notation.Describe(f.Problem)
	heading := Style{Size: 21, Bold: true, Color: t.Text}.Fit(title, r.W)
	heading.Size = max(heading.Size, 11)
	s.Text(Point{r.X, r.Y + 10}, heading.Shorten(title, r.W+0.01), heading)

	question, style := notation.Question(f.Problem)+":", Style{Size: 15, Color: t.Muted}
	at := Point{r.X, r.Y + 40}
	s.Text(at, question, style)
	at.X += style.Width(question + " ")
	style = Style{Size: 15, Bold: true, Color: t.Text}
	switch {
	case f.Worksheet:
		Line(s, at.plus(Point{2, 8}), at.plus(Point{130, 8}), 1, t.Muted)
	case f.Answer != nil:
		const bits, digits = 40, 6
		answer := f.Answer.Equation(bits, digits).String()
		s.Text(at, answer, style.Fit(answer, r.Right()-at.X))
	default:
		s.Text(at, "…", style)
	}
	Line(s, Point{r.X, r.Bottom() - 11.5}, Point{r.Right(), r.Bottom() - 11.5}, 1, t.Line)
}

func (f *Figure) drawPanel(s Surface, r Rect, panel batch.Frame, blank bool) {
	top, rest := r.SplitTop(captionHeight)
	totals := Totals{Theme: f.Theme, Problem: f.Problem, Move: panel.Move(), Totals: panel.Totals(), Direction: panel.Direction, Blank: blank}
	totals.Draw(s, Rect{top.X, top.Y, top.W, top.H - 6})

	b := &f.board
	b.Theme, b.Direction, b.Scale, b.RunPeak, b.Values, b.Blank = f.Theme, panel.Direction, f.Scale, f.RunPeak, f.Values, blank
	b.Grid, b.Exact, b.Next, b.Mix, b.Blend = panel.Frame, panel.Exact, f.Next, f.Mix, f.Blend
	if menu := b.Draw(s, rest).Menu; !blank {
		name := [...]string{PerMove: "Scale per move", WholeRun: "One scale for all", Log: "Log scale"}[f.Scale]
		s.Text(Point{menu.X, menu.Center().Y}, name, Style{Size: labelSize, Color: f.Theme.Muted})
	}
}
