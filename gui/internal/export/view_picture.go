package export

import (
	"cmp"
	"image"
	"image/png"
	"io"
	"math"
	"strings"
	"sync"

	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/picture/surface"
)

// A viewFigure is a view's picture under its heading and over its sentence.
type viewFigure struct {
	View
	job     Job
	drawing *sync.Mutex
}

type viewEncoder func(viewFigure, io.Writer) error

var viewEncoders = map[string]viewEncoder{
	".png": func(f viewFigure, out io.Writer) error { return png.Encode(out, f.painted(f.pixels(2))) },
	".svg": func(f viewFigure, out io.Writer) error {
		w, h := f.size()
		s := surface.NewSVG(out, w, h, float64(f.pixels(1))/w, f.Title)
		f.draw(s)
		return s.Close()
	},
	".pdf": func(f viewFigure, out io.Writer) error {
		w, h := f.size()
		s := surface.NewPDF(out, w, h, f.job.Page.Zoom(float64(f.pixels(1))/w), f.Title)
		f.draw(s)
		return s.Close()
	},
}

// Sizes round a view's picture, in units.
const (
	viewMargin  = 28
	paperMargin = 70
	ruleRoom    = 24 // under the heading, with a rule across its middle
	viewText    = 14
)

// width returns that of the picture, which on paper is as wide as the page allows.
func (f viewFigure) width() float64 {
	if w, _ := f.job.Page.Size(); f.job.Page.IsPaper() {
		return w - 2*paperMargin
	}
	return cmp.Or(f.Size, viewSize).X
}

var viewSize = surface.Pt(760, 480)

// room returns the size of the picture.
func (f viewFigure) room() surface.Point {
	const sentence, least = 184, 200 // the most room for the sentence, and the least for the picture
	room := cmp.Or(f.Size, viewSize)
	if _, h := f.job.Page.Size(); f.job.Page.IsPaper() {
		return surface.Pt(f.width(), min(room.Y*f.width()/room.X, max(least, h-2*paperMargin-f.headingHeight()-sentence)))
	}
	return room
}

// A headingLine is a line of text, whose middle is y below the heading's top.
type headingLine struct {
	text  string
	style surface.Style
	y     float64
}

// heading sets out the text over the picture, and reports whether it cuts the
// user's title or question short.
func (f viewFigure) heading() (lines []headingLine, cut bool) {
	t, width, y := f.job.Theme, f.width(), 0.0
	line := func(text string, style surface.Style, y float64) {
		style.Size = max(style.Fit(text, width).Size, 11)
		lines = append(lines, headingLine{style.Shorten(text, width+0.01), style, y})
	}
	bold, plain := surface.Style{Size: 21, Bold: true, Color: t.Text}, surface.Style{Size: 15, Color: t.Text}
	title, subject := f.Title, cmp.Or(f.Subject, format.Describe(f.job.Problem))
	if f.job.Title != "" {
		title, subject = f.job.Title, f.Title+": "+subject
	}
	if f.Question == "" {
		line(title, bold, 10)
		line(subject, plain.Colored(t.Muted), 40)
		return lines, false
	}
	paragraph := func(text string, style surface.Style, most int) {
		wrapped := style.Wrap(strings.TrimSpace(text), width)
		if len(wrapped) > most {
			wrapped, cut = append(wrapped[:most-1], style.Shorten(wrapped[most-1]+" …", width)), true
		}
		for _, text := range wrapped {
			line(text, style, y+style.Leading()/2)
			y += style.Leading()
		}
		y += float64(6 * min(len(wrapped), 1))
	}
	paragraph(title, bold, 2)
	paragraph(f.job.Question, plain, 8)
	paragraph(f.Question, plain, math.MaxInt)
	line(f.Headline, bold, y+17)
	return lines, cut
}

func (f viewFigure) headingHeight() float64 {
	lines, _ := f.heading()
	return math.Round(lines[len(lines)-1].y) + 12 + ruleRoom
}

func (f viewFigure) size() (w, h float64) {
	if w, h = f.job.Page.Size(); f.job.Page.IsPaper() {
		return w, h
	}
	room, style := f.room(), surface.Style{Size: viewText}
	if f.Sentence != "" {
		h = 12 + math.Ceil(style.Leading()*float64(len(style.Wrap(f.Sentence, room.X))))
	}
	return room.X + 2*viewMargin, h + room.Y + f.headingHeight() + 2*viewMargin
}

// pixels returns the job's width, or else so many pixels to the unit.
func (f viewFigure) pixels(density float64) int {
	w, _ := f.size()
	return cmp.Or(f.job.Width, min(int(w*density), MaxWidth))
}

func (f viewFigure) painted(width int) *image.RGBA {
	w, h := f.size()
	img := image.NewRGBA(image.Rect(0, 0, width, max(1, int(math.Round(h*float64(width)/w)))))
	var s surface.Pixels
	s.Reset(img, float64(width)/w)
	f.draw(&s)
	return img
}

func (f viewFigure) draw(s surface.Surface) {
	t, room := f.job.Theme, f.room()
	w, h := f.size()
	s.Rect(surface.Rect{W: w, H: h + 1/s.Scale()}, 0, t.Background) // an image's height is rounded
	margin := (w - room.X) / 2
	head, r := surface.Box(margin, margin, room.X, h-2*margin).SplitTop(f.headingHeight())
	lines, _ := f.heading()
	for _, line := range lines {
		s.Text(surface.Pt(head.X, head.Y+line.y), line.text, line.style)
	}
	surface.Line(s, surface.Pt(head.X, head.Bottom()-11.5), surface.Pt(head.Right(), head.Bottom()-11.5), 1, t.Line)

	picture, below := r.SplitTop(room.Y)
	if _, below = below.SplitTop(12); f.Sentence != "" {
		surface.Paragraph(s, below, f.Sentence, surface.Style{Size: viewText, Color: t.Text})
	}
	f.drawing.Lock()
	defer f.drawing.Unlock()
	f.Draw(s, picture, t)
}
