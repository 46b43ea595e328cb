package practice

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"knightwalk/gui/internal/picture/surface"
	"knightwalk/gui/internal/window/control"
	"knightwalk/gui/internal/window/look"
)

const (
	linePitch   = 18
	mostLines   = 400 // that are listed, round the marked one
	longestLine = 240
)

// code lists a program, with one line marked.
type code struct {
	widget.BaseWidget
	scroll *container.Scroll
	lines  []string
	marked int // from 1, or 0
	first  int // how many lines are left out above
}

func newCode() *code {
	c := &code{}
	c.ExtendBaseWidget(c)
	c.scroll = container.NewScroll(c)
	return c
}

func (c *code) show(lines []string, marked int) {
	c.lines, c.marked, c.first = lines, marked, max(0, min(marked-mostLines/2, len(lines)-mostLines))
	c.Refresh()
	c.scroll.Refresh()
	c.scroll.ScrollToOffset(fyne.NewPos(0, max(0, (float32(marked-c.first)-0.5)*linePitch-c.scroll.Size().Height/2)))
}

func (c *code) CreateRenderer() fyne.WidgetRenderer {
	r := &codeRenderer{code: c}
	r.Refresh()
	return r
}

type codeRenderer struct {
	code    *code
	band    canvas.Rectangle
	objects []fyne.CanvasObject
	size    fyne.Size
}

func (r *codeRenderer) Destroy()                     {}
func (r *codeRenderer) MinSize() fyne.Size           { return r.size }
func (r *codeRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *codeRenderer) Layout(size fyne.Size)        { r.band.Resize(fyne.NewSize(size.Width, linePitch)) }

func (r *codeRenderer) Refresh() {
	c := r.code
	r.objects, r.size = nil, fyne.Size{}
	if c.marked > 0 {
		r.band.FillColor, r.band.CornerRadius = surface.Fade(look.Palette().Error, 0.22), 4
		r.band.Move(fyne.NewPos(0, float32(c.marked-1-c.first)*linePitch))
		r.objects = append(r.objects, &r.band)
	}
	digits := len(strconv.Itoa(len(c.lines)))
	end := min(c.first+mostLines, len(c.lines))
	for i := c.first; i < end; i++ {
		ink := control.ColorMuted
		if i+1 == c.marked {
			ink = theme.ColorNameError
		}
		indent := r.write(4, fmt.Sprintf("%*d  ", digits, i+1), ink)
		r.write(indent, fmt.Sprintf("%.*s", longestLine, strings.ReplaceAll(c.lines[i], "\t", "    ")), theme.ColorNameForeground)
		r.size.Height += linePitch
	}
	if end-c.first < len(c.lines) {
		r.write(4, fmt.Sprintf("These are lines %d to %d of %d.", c.first+1, end, len(c.lines)), control.ColorMuted)
		r.size.Height += linePitch
	}
	r.Layout(c.Size())
	canvas.Refresh(c)
}

// write adds text to the next line, and returns where it ends.
func (r *codeRenderer) write(x float32, words string, ink fyne.ThemeColorName) float32 {
	text := canvas.NewText(words, theme.Color(ink))
	text.TextSize, text.TextStyle.Monospace = control.TextSmall, true
	width := text.MinSize().Width
	text.Move(fyne.NewPos(x, r.size.Height))
	text.Resize(fyne.NewSize(width, linePitch))
	r.objects, r.size.Width = append(r.objects, text), max(r.size.Width, x+width+control.Gap)
	return x + width
}
