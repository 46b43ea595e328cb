package view

import (
	"context"
	"image"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/draw"

	"knightwalk/gui/internal/export"
	"knightwalk/gui/internal/picture"
	"knightwalk/gui/internal/state"
	"knightwalk/gui/internal/window/control"
)

// An exportPreview shows what a plan would write, or why it cannot.
type exportPreview struct {
	*fyne.Container
	canvas      fyne.Canvas
	drawing     *drawing
	remark      *control.Label
	task, delay *state.Task
	shown       export.Preview
	caption     string
}

func newExportPreview(c fyne.Canvas, session *state.Session) *exportPreview {
	p := &exportPreview{canvas: c, remark: control.NewLabel(""), task: session.NewTask(), delay: session.NewTask()}
	p.remark.Align = fyne.TextAlignCenter
	p.drawing = newDrawing(theme.ColorNameBackground, p.draw)
	p.drawing.describe = func() string { return p.caption }
	p.Container = control.Stack(
		control.NewBox(theme.ColorNameBackground, control.Radius),
		control.Inset(control.Gap, control.Gap, p.drawing), control.Inset(40, 0, p.remark),
	)
	return p
}

func (p *exportPreview) stop() {
	p.task.Cancel()
	p.delay.Cancel()
}

// giveWay leaves the cores and the memory to the export itself.
func (p *exportPreview) giveWay() {
	if p.task.Running() {
		p.stop()
		p.set(export.Preview{}, "No preview while the file is being written", control.ColorMuted)
	}
}

// resume makes the preview that gave way, if one did.
func (p *exportPreview) resume(plan *state.Plan) {
	if p.shown == (export.Preview{}) {
		p.show(plan)
	}
}

func (p *exportPreview) set(preview export.Preview, remark string, color fyne.ThemeColorName) {
	p.shown = preview
	p.remark.Set(remark, color)
	p.drawing.Refresh()
}

// show keeps the last preview in sight while the next is quick to come.
func (p *exportPreview) show(plan *state.Plan) {
	p.stop()
	format := plan.Format
	job, err := plan.Job()
	if err != nil {
		p.set(export.Preview{}, sentenceOf(err), theme.ColorNameError)
		return
	}
	p.caption = "Preview of the " + format.Name
	if format.Uses(export.OptionSpeed) {
		p.caption += ": its last frame"
	}
	p.delay.After(300*time.Millisecond, func() { p.set(export.Preview{}, "Preparing the preview…", control.ColorMuted) })
	scale := p.canvas.Scale()
	room := image.Pt(int(p.drawing.Size().Width*scale), int((p.drawing.Size().Height-previewCaption)*scale))
	p.task.Start(func(ctx context.Context, deliver func(func())) {
		preview, err := format.Preview(ctx, job, 2*room.X)
		if preview.Image != nil {
			preview.Image = shrunk(preview.Image, room)
		}
		deliver(func() {
			p.delay.Cancel()
			if p.set(preview, "", control.ColorMuted); err != nil {
				p.remark.Set(sentenceOf(err), theme.ColorNameError)
			}
		})
	})
}

// shrunk returns a smooth copy of an image that fits the room.
func shrunk(img *image.RGBA, room image.Point) *image.RGBA {
	size := img.Rect.Size()
	share := min(float64(room.X)/float64(size.X), float64(room.Y)/float64(size.Y))
	small := image.NewRGBA(image.Rect(0, 0, max(1, int(share*float64(size.X))), max(1, int(share*float64(size.Y)))))
	draw.CatmullRom.Scale(small, small.Rect, img, img.Rect, draw.Src, nil)
	return small
}

// previewCaption is the height of the line under a preview.
const previewCaption = 26

func (p *exportPreview) draw(s picture.Surface, r picture.Rect) {
	if p.shown == (export.Preview{}) {
		return
	}
	r, below := r.SplitTop(r.H - previewCaption)
	s.Text(picture.Point{X: below.Center().X, Y: below.Bottom() - 8}, p.caption,
		picture.Style{Size: control.TextSmall, Color: palette().Muted, Align: picture.Center})
	if img := p.shown.Image; img != nil {
		width, height := float64(img.Rect.Dx()), float64(img.Rect.Dy())
		share := min(1/s.Scale(), r.W/width, r.H/height)
		left, top := float64(int((r.W-share*width)/2)), float64(int((r.H-share*height)/2))
		s.Image(picture.Rect{X: left, Y: top, W: share * width, H: share * height}, img)
		return
	}
	s.Clip(r, func() { drawFirstLines(s, r, p.shown.Text) })
}

// drawFirstLines writes as many lines as fit, and sets those of CSV in columns.
func drawFirstLines(s picture.Surface, r picture.Rect, text string) {
	const rowHeight, inset, widest = 25, 7, 104
	style := picture.Style{Size: control.TextNote, Color: palette().Text}
	isRow := func(line string) bool { return text[0] != '{' && line != "" && !strings.Contains(line, " ") }
	lines := strings.Split(strings.TrimSpace(text), "\n")
	widths := map[int]float64{}
	for _, line := range lines {
		for i, cell := range strings.Split(line, ",") {
			if isRow(line) {
				widths[i] = max(widths[i], min(style.Width(cell)+1, widest))
			}
		}
	}
	for n, line := range lines[:max(0, min(len(lines), int(r.H/rowHeight)))] {
		y := r.Y + (float64(n)+0.5)*rowHeight
		if !isRow(line) {
			s.Text(picture.Point{X: r.X + inset, Y: y}, style.Shorten(line, r.W-2*inset), style)
			continue
		}
		if n%2 == 0 {
			s.Rect(picture.Rect{X: r.X, Y: y - rowHeight/2, W: r.W, H: rowHeight}, 4, palette().Panel)
		}
		x := r.X + inset
		for i, cell := range strings.Split(line, ",") {
			s.Text(picture.Point{X: x, Y: y}, shortNumber(cell, style, min(widths[i], r.Right()-x)), style)
			x += widths[i] + 2*inset
		}
	}
}

// shortNumber cuts digits from a number that is too wide, and keeps its exponent.
func shortNumber(text string, style picture.Style, width float64) string {
	if digits, power, found := strings.Cut(text, "e-"); found {
		return style.Shorten(digits, width-style.Width("e-"+power)) + "e-" + power
	}
	return style.Shorten(text, width)
}
