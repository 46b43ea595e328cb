package look

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"knightwalk/gui/internal/picture/surface"
)

// A Drawing is a widget that shows a picture. Refresh marks it, and it is drawn
// at most once for each frame, and only while it is visible.
type Drawing struct {
	widget.BaseWidget
	// Describe, if not nil, puts the picture into words for a screen reader.
	Describe func() string

	ground fyne.ThemeColorName
	draw   func(s surface.Surface, r surface.Rect)
	image  image.RGBA
	pixels surface.Pixels

	restUntil time.Time // after a slow drawing
	owed      bool      // a Refresh waits for the end of the rest
}

const (
	frameTime   = time.Second / 60
	longestRest = 120 * time.Millisecond
)

// NewDrawing returns a picture on a ground of the theme's colour. It asks for
// no room: give it some with control.Sized or control.Grow.
func NewDrawing(ground fyne.ThemeColorName, draw func(surface.Surface, surface.Rect)) *Drawing {
	d := &Drawing{ground: ground, draw: draw}
	d.ExtendBaseWidget(d)
	return d
}

// Bounds returns the rectangle that draw is given.
func (d *Drawing) Bounds() surface.Rect {
	return surface.Rect{W: float64(d.Size().Width), H: float64(d.Size().Height)}
}

// PixelScale returns the number of pixels to a unit, as of the last frame.
func (d *Drawing) PixelScale() float64 {
	if d.image.Rect.Empty() {
		return 1
	}
	return d.pixels.Scale()
}

// CreateRenderer implements [fyne.Widget].
func (d *Drawing) CreateRenderer() fyne.WidgetRenderer {
	raster := canvas.NewRaster(d.Render)
	raster.ScaleMode = canvas.ImageScalePixels
	return widget.NewSimpleRenderer(raster)
}

// Refresh marks the picture. One that took longer than a frame to draw first
// rests for twice as long, so that the rest of the window stays lively.
func (d *Drawing) Refresh() {
	switch rest := time.Until(d.restUntil); {
	case d.owed:
	case rest <= 0:
		d.BaseWidget.Refresh()
	default:
		d.owed = true
		fyne.NewAnimation(rest, func(done float32) {
			if done == 1 {
				d.owed = false
				d.BaseWidget.Refresh()
			}
		}).Start()
	}
}

// Render is given a size in physical pixels.
func (d *Drawing) Render(width, height int) image.Image {
	if size := 4 * width * height; cap(d.image.Pix) < size {
		d.image.Pix = make([]uint8, size)
	} else {
		d.image.Pix = d.image.Pix[:size]
	}
	d.image.Stride, d.image.Rect = 4*width, image.Rect(0, 0, width, height)
	if r := d.Bounds(); !r.Empty() && !d.image.Rect.Empty() {
		d.pixels.Reset(&d.image, float64(width)/r.W)
		d.pixels.Rect(r.Inset(-2, -2), 0, PictureColor(d.ground))
		began := time.Now()
		d.draw(&d.pixels, r)
		if took := time.Since(began); took > frameTime {
			d.restUntil = time.Now().Add(min(2*took, longestRest))
		}
	}
	return &d.image
}

// AccessibilityLabel implements [fyne.Accessible].
func (d *Drawing) AccessibilityLabel() string {
	if d.Describe == nil {
		return ""
	}
	return d.Describe()
}

// AccessibilityRole implements [fyne.Accessible].
func (d *Drawing) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// PictureColor returns a colour of Fyne's theme, for a picture.
func PictureColor(name fyne.ThemeColorName) surface.Color {
	if name == theme.ColorNameBackground {
		return Palette().Background
	}
	c, _ := theme.Color(name).(surface.Color)
	return c
}

// PointAt turns Fyne's position into a picture's point.
func PointAt(p fyne.Position) surface.Point { return surface.Point{X: float64(p.X), Y: float64(p.Y)} }

// PlaceAt moves and sizes an object to a rectangle, in whole units.
func PlaceAt(o fyne.CanvasObject, r surface.Rect) {
	o.Move(fyne.NewPos(float32(int(r.X)), float32(int(r.Y))))
	o.Resize(fyne.NewSize(float32(int(r.W)), float32(int(r.H))))
}
