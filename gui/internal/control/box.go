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
	// Without a graphics card a rounded rectangle costs several times what a
	// plain one does for each pixel, so only the two short ends are rounded.
	if w > h {
		return []fyne.CanvasObject{part(r, 0, 0, 3*r, h), part(r, w-3*r, 0, 3*r, h), part(0, r, 0, w-2*r, h)}
	}
	return []fyne.CanvasObject{part(r, 0, 0, w, 3*r), part(r, 0, h-3*r, w, 3*r), part(0, 0, r, w, h-2*r)}
}
