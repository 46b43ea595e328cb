package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// A Check is a box to tick, with its label.
type Check struct {
	pressable
	label     string
	checked   bool
	onChanged func(bool)
	box       canvas.Rectangle
	tick      glyph
}

// NewCheck returns an unticked box. It calls changed when the user changes it.
func NewCheck(label string, changed func(bool)) *Check {
	c := &Check{label: label, onChanged: changed}
	c.extend(c)
	return c
}

// Checked reports whether the box is ticked.
func (c *Check) Checked() bool { return c.checked }

// SetChecked ticks or clears the box, and calls nothing.
func (c *Check) SetChecked(checked bool) {
	if checked != c.checked {
		c.checked = checked
		c.Refresh()
	}
}

// Tapped implements [fyne.Tappable].
func (c *Check) Tapped(*fyne.PointEvent) {
	if !c.Disabled() {
		c.SetChecked(!c.checked)
		c.onChanged(c.checked)
	}
}

// TypedKey changes the box on Space or Enter.
func (c *Check) TypedKey(key *fyne.KeyEvent) {
	if isPress(key) {
		c.Tapped(nil)
		return
	}
	PassKey(c, key)
}

// AccessibilityLabel implements [fyne.Accessible].
func (c *Check) AccessibilityLabel() string {
	if c.checked {
		return c.label + ", on"
	}
	return c.label + ", off"
}

// CreateRenderer implements [fyne.Widget].
func (c *Check) CreateRenderer() fyne.WidgetRenderer { return newRenderer(c) }

const checkSide, checkGap = 16, 7

func (c *Check) measure() fyne.Size {
	return fyne.NewSize(checkSide+checkGap+textWidth(c.label, TextBody, false), 24)
}

func (c *Check) paint(size fyne.Size) []fyne.CanvasObject {
	top, ink := float32(int(size.Height-checkSide)/2), theme.Color(ColorMuted)
	if c.Disabled() {
		ink = theme.Color(theme.ColorNameDisabled)
	} else if c.checked || c.hovered {
		ink = theme.Color(theme.ColorNameForeground)
	}
	text := &canvas.Text{Text: c.label, Color: ink, TextSize: TextBody}
	place(text, checkSide+checkGap, 0, size.Width-checkSide-checkGap, size.Height)
	c.box.FillColor, c.box.CornerRadius = theme.Color(theme.ColorNameButton), 4
	c.box.StrokeColor, c.box.StrokeWidth = ink, 1
	place(&c.box, 0, top, checkSide, checkSide)
	objects := []fyne.CanvasObject{&c.box, text}
	if c.checked {
		c.box.FillColor, c.box.StrokeWidth = theme.Color(theme.ColorNamePrimary), 0
		objects = append(objects, c.tick.show(IconTick, theme.Color(theme.ColorNameForegroundOnPrimary)))
		place(&c.tick.image, 1, top+1, checkSide-2, checkSide-2)
	}
	return c.withRing(objects, &c.box)
}
