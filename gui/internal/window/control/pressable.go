package control

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// pressable is the hover and focus state that buttons and their kin share.
type pressable struct {
	widget.DisableableWidget
	self             Control
	hovered, focused bool
	ring             canvas.Rectangle
}

func (p *pressable) extend(self interface {
	Control
	fyne.Widget
},
) {
	p.self = self
	p.ExtendBaseWidget(self)
}

// SetEnabled lets the control be used, or greys it out.
func (p *pressable) SetEnabled(enabled bool) {
	switch {
	case enabled != p.Disabled():
	case enabled:
		p.Enable()
	default:
		p.Disable()
	}
}

// FocusGained implements [fyne.Focusable].
func (p *pressable) FocusGained() {
	p.focused = true
	p.Refresh()
	Reveal(p.self)
}

// FocusLost implements [fyne.Focusable].
func (p *pressable) FocusLost() {
	p.focused = false
	p.Refresh()
}

// TypedRune implements [fyne.Focusable].
func (p *pressable) TypedRune(rune) {}

// MouseIn implements [desktop.Hoverable].
func (p *pressable) MouseIn(*desktop.MouseEvent) {
	p.hovered = true
	p.Refresh()
}

// MouseMoved implements [desktop.Hoverable].
func (p *pressable) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements [desktop.Hoverable].
func (p *pressable) MouseOut() {
	p.hovered = false
	p.Refresh()
}

// Cursor implements [desktop.Cursorable].
func (p *pressable) Cursor() desktop.Cursor {
	if p.Disabled() {
		return desktop.DefaultCursor
	}
	return desktop.PointerCursor
}

// AccessibilityRole implements [fyne.Accessible].
func (p *pressable) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

// withRing adds the focus ring around a box, if the control has the focus.
func (p *pressable) withRing(objects []fyne.CanvasObject, box *canvas.Rectangle) []fyne.CanvasObject {
	if !p.focused {
		return objects
	}
	const out = 3
	p.ring.StrokeColor, p.ring.StrokeWidth = theme.Color(theme.ColorNamePrimary), 2
	p.ring.FillColor, p.ring.CornerRadius = color.Transparent, box.CornerRadius+out
	place(&p.ring, box.Position().X-out, box.Position().Y-out, box.Size().Width+2*out, box.Size().Height+2*out)
	return append(objects, &p.ring)
}

// mix returns a with so much of b stirred in.
func mix(a, b color.Color, share float64) color.Color {
	ar, ag, ab, _ := a.RGBA()
	br, bg, bb, _ := b.RGBA()
	part := func(a, b uint32) uint8 { return uint8((float64(a)*(1-share) + float64(b)*share) / 257) }
	return color.NRGBA{R: part(ar, br), G: part(ag, bg), B: part(ab, bb), A: 255}
}

func isPress(key *fyne.KeyEvent) bool {
	return key.Name == fyne.KeySpace || key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter
}
