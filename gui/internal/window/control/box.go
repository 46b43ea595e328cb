package control

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A Box is a rectangle in one of the theme's colours.
type Box struct {
	widget.BaseWidget
	Color   fyne.ThemeColorName
	Outline bool // draw the edge alone

	radius float32
	least  fyne.Size
}

// NewBox returns a filled box with rounded corners.
func NewBox(color fyne.ThemeColorName, radius float32) *Box {
	b := &Box{Color: color, radius: radius}
	b.ExtendBaseWidget(b)
	return b
}

// NewRule returns a thin dividing line.
func NewRule() *Box {
	b := NewBox(theme.ColorNameSeparator, 0)
	b.least = fyne.NewSquareSize(1)
	return b
}

// Panel puts content on a rounded panel.
func Panel(content fyne.CanvasObject) *fyne.Container {
	return Stack(NewBox(ColorPanel, Gap), content)
}

// CreateRenderer implements [fyne.Widget].
func (b *Box) CreateRenderer() fyne.WidgetRenderer { return newRenderer(b) }

func (b *Box) measure() fyne.Size { return b.least }

func (b *Box) paint(size fyne.Size) []fyne.CanvasObject {
	fill, r, w, h := theme.Color(b.Color), b.radius, size.Width, size.Height
	part := func(radius, x, y, width, height float32) *canvas.Rectangle {
		rect := &canvas.Rectangle{FillColor: fill, CornerRadius: radius}
		place(rect, x, y, width, height)
		return rect
	}
	if b.Outline {
		edge := part(r, 0, 0, w, h)
		edge.FillColor, edge.StrokeColor, edge.StrokeWidth = color.Transparent, fill, 2
		return []fyne.CanvasObject{edge}
	}
	if r == 0 || min(w, h) < 6*r {
		return []fyne.CanvasObject{part(r, 0, 0, w, h)}
	}
	// Without a graphics card, a pixel of a rounded rectangle costs five times as
	// much as one of a line, and a pixel of a plain rectangle three times. So only
	// the short ends are rounded, and the middle is a thick line between thin rims.
	const rim = 3 // hides the line's soft edges
	if w > h {
		return []fyne.CanvasObject{
			part(r, 0, 0, 2*r+rim, h), part(r, w-2*r-rim, 0, 2*r+rim, h),
			part(0, r, 0, w-2*r, rim), part(0, r, h-rim, w-2*r, rim), thickLine(fill, r, 1, w-2*r, h-2),
		}
	}
	return []fyne.CanvasObject{
		part(r, 0, 0, w, 2*r+rim), part(r, 0, h-2*r-rim, w, 2*r+rim),
		part(0, 0, r, rim, h-2*r), part(0, w-rim, r, rim, h-2*r), thickLine(fill, 1, r, w-2, h-2*r),
	}
}

// thickLine fills a rectangle. It runs downwards, because Fyne leaves out a line
// whose axis has scrolled out of sight.
func thickLine(fill color.Color, x, y, width, height float32) *canvas.Line {
	return &canvas.Line{
		StrokeColor: fill, StrokeWidth: width,
		Position1: fyne.NewPos(x+width/2, y), Position2: fyne.NewPos(x+width/2, y+height),
	}
}
