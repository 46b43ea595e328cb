// Package figure lays out an exported picture: boards under a heading.
package figure

import (
	"image"
	"io"
	"math"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/picture/heatmap"
	"knightwalk/gui/internal/picture/palette"
	"knightwalk/gui/internal/picture/surface"
	"knightwalk/gui/internal/result"
)

// A Figure is a picture that stands alone: the problem, its answer, and one or
// more boards, each with its move, totals and legend.
//
// For an animation keep one Figure and change its Panels, Next and Answer. Its
// size depends only on the problem, the direction and the number of panels.
type Figure struct {
	Theme   *palette.Theme
	Problem engine.Problem
	Answer  *format.Number // after the problem's last move; nil leaves it out
	Panels  []result.Frame // at least one, all of one direction

	// Next, Mix and Blend lead an animation's one panel into the move after it,
	// as in [Board].
	Next  heatmap.Grid
	Mix   float64
	Blend bool

	Scale   heatmap.Scale
	RunPeak engine.Chance // the top of the scale WholeRun
	Values  heatmap.Values
	// Worksheet leaves the last board, its totals and the answer to be filled in.
	Worksheet bool

	board  heatmap.Board
	pixels surface.Pixels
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
	const sides, labels, least = heatmap.LegendWidth + heatmap.LegendGap + 20, 22, 250
	margins := 0.0
	if p.Edge == engine.Fall && f.Panels[0].Direction == result.Forward {
		margins = 0.12
	}
	shape := surface.Lerp(float64(p.Rows)/float64(p.Columns), 1, margins)
	return across, w, captionHeight + math.Round(surface.Clamp(labels+(w-sides)*shape, least, 1.2*w))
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
	s := surface.NewSVG(out, w, h, float64(width)/w, format.Describe(f.Problem))
	f.draw(s)
	return s.Close()
}

// WritePDF writes the figure as one page, as wide as so many pixels at 96 to the inch.
func (f *Figure) WritePDF(out io.Writer, width int) error {
	w, h := f.Size()
	s := surface.NewPDF(out, w, h, float64(width)/w, format.Describe(f.Problem))
	f.draw(s)
	return s.Close()
}

func (f *Figure) draw(s surface.Surface) {
	width, height := f.Size()
	s.Rect(surface.Rect{W: width, H: height + 1/s.Scale()}, 0, f.Theme.Background) // an image's height is rounded
	f.drawHeader(s, surface.Box(figureMargin, figureMargin, width-2*figureMargin, headerHeight))
	across, w, h := f.arrangement()
	for i, panel := range f.Panels {
		x, y := float64(i%across)*(w+panelGap), float64(i/across)*(h+panelGap)
		f.drawPanel(s, surface.Box(figureMargin+x, figureMargin+headerHeight+y, w, h), panel, f.Worksheet && i == len(f.Panels)-1)
	}
}

func (f *Figure) drawHeader(s surface.Surface, r surface.Rect) {
	t, title := f.Theme, format.Describe(f.Problem)
	heading := surface.Style{Size: 21, Bold: true, Color: t.Text}.Fit(title, r.W)
	heading.Size = max(heading.Size, 11)
	s.Text(surface.Pt(r.X, r.Y+10), heading.Shorten(title, r.W+0.01), heading)

	question, style := format.Question(f.Problem)+":", surface.Style{Size: 15, Color: t.Muted}
	at := surface.Pt(r.X, r.Y+40)
	s.Text(at, question, style)
	at.X += style.Width(question + " ")
	style = surface.Style{Size: 15, Bold: true, Color: t.Text}
	switch {
	case f.Worksheet:
		surface.Line(s, at.Plus(surface.Pt(2, 8)), at.Plus(surface.Pt(130, 8)), 1, t.Muted)
	case f.Answer != nil:
		const bits, digits = 40, 6
		answer := f.Answer.Equation(bits, digits).String()
		s.Text(at, answer, style.Fit(answer, r.Right()-at.X))
	default:
		s.Text(at, "…", style)
	}
	surface.Line(s, surface.Pt(r.X, r.Bottom()-11.5), surface.Pt(r.Right(), r.Bottom()-11.5), 1, t.Line)
}

func (f *Figure) drawPanel(s surface.Surface, r surface.Rect, panel result.Frame, blank bool) {
	top, rest := r.SplitTop(captionHeight)
	totals := heatmap.Totals{Theme: f.Theme, Problem: f.Problem, Move: panel.Move(), Totals: panel.Totals(), Direction: panel.Direction, Blank: blank}
	totals.Draw(s, surface.Box(top.X, top.Y, top.W, top.H-6))

	b := &f.board
	b.Theme, b.Direction, b.Scale, b.RunPeak, b.Values, b.Blank = f.Theme, panel.Direction, f.Scale, f.RunPeak, f.Values, blank
	b.Grid, b.Exact, b.Next, b.Mix, b.Blend = panel.Frame, panel.Exact, f.Next, f.Mix, f.Blend
	if menu := b.Draw(s, rest).Menu; !blank {
		name := [...]string{heatmap.PerMove: "Scale per move", heatmap.WholeRun: "One scale for all", heatmap.Log: "Log scale"}[f.Scale]
		s.Text(surface.Pt(menu.X, menu.Center().Y), name, surface.Style{Size: surface.LabelSize, Color: f.Theme.Muted})
	}
}
