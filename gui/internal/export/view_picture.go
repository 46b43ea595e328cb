package export

import (
	"cmp"
	"image"
	"image/png"
	"io"
	"math"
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
	viewHeading = 76
	viewText    = 14
)

// room returns the size of the picture, which on paper is as wide as the page allows.
func (f viewFigure) room() surface.Point {
	const words = 260 // the most room that the heading and the sentence take
	room := cmp.Or(f.Size, surface.Pt(760, 480))
	if w, h := f.job.Page.Size(); f.job.Page.IsPaper() {
		return surface.Pt(w-2*paperMargin, min(room.Y*(w-2*paperMargin)/room.X, h-2*paperMargin-words))
	}
	return room
}

func (f viewFigure) size() (w, h float64) {
	if w, h = f.job.Page.Size(); f.job.Page.IsPaper() {
		return w, h
	}
	room, style := f.room(), surface.Style{Size: viewText}
	if f.Sentence != "" {
		h = 12 + math.Ceil(style.Leading()*float64(len(style.Wrap(f.Sentence, room.X))))
	}
	return room.X + 2*viewMargin, h + room.Y + viewHeading + 2*viewMargin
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
	head, r := surface.Box(margin, margin, room.X, h-2*margin).SplitTop(viewHeading)
	line := func(y float64, text string, style surface.Style) {
		style.Size = max(style.Fit(text, head.W).Size, 11)
		s.Text(surface.Pt(head.X, head.Y+y), style.Shorten(text, head.W+0.01), style)
	}
	title, subject := f.Title, cmp.Or(f.Subject, format.Describe(f.job.Problem))
	if f.job.Title != "" {
		title, subject = f.job.Title, f.Title+": "+subject
	}
	line(10, title, surface.Style{Size: 21, Bold: true, Color: t.Text})
	line(40, subject, surface.Style{Size: 15, Color: t.Muted})
	surface.Line(s, surface.Pt(head.X, head.Bottom()-11.5), surface.Pt(head.Right(), head.Bottom()-11.5), 1, t.Line)

	picture, below := r.SplitTop(room.Y)
	if _, below = below.SplitTop(12); f.Sentence != "" {
		surface.Paragraph(s, below, f.Sentence, surface.Style{Size: viewText, Color: t.Text})
	}
	f.drawing.Lock()
	defer f.drawing.Unlock()
	f.Draw(s, picture, t)
}
