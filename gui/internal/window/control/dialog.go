package control

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A Dialog is a titled card over the dimmed window. The window closes the top
// one on Esc, through [CloseTop].
type Dialog struct {
	widget.BaseWidget
	// OnClosed is called once the dialog has gone, however it was closed.
	OnClosed func()
	// OnKey is given the keys that none of the dialog's controls has a use for.
	OnKey func(fyne.KeyName)

	canvas fyne.Canvas
	wanted fyne.Size
	scrim  *Box
	card   *fyne.Container
	close  *Button
	before fyne.Focusable
	open   bool
}

// NewDialog returns a dialog of the wanted size, or less in a small window.
// With a height of 0 it is as high as its content needs.
func NewDialog(c fyne.Canvas, title string, wanted fyne.Size, content fyne.CanvasObject) *Dialog {
	d := &Dialog{canvas: c, wanted: wanted, scrim: NewBox(ColorScrim, 0)}
	d.close = NewIconButton(IconClose, "Close (Esc)", d.Close)
	edge := NewBox(theme.ColorNameSeparator, Gap+1)
	body := Column(Gap, Row(Gap, Grow(NewHeading(title)), d.close), Grow(content))
	d.card = Stack(edge, Inset(1, 1, Panel(Inset(Padding+4, Padding, body))))
	d.ExtendBaseWidget(d)
	return d
}

// Open shows the dialog with the focus on first, which may be nil.
func (d *Dialog) Open(first Control) {
	// A focused entry's cursor would go on blinking under the dialog.
	d.before, d.open = d.canvas.Focused(), true
	d.canvas.Unfocus()
	d.canvas.Overlays().Add(d)
	d.Refresh()
	if first != nil {
		d.canvas.Focus(first)
	}
}

// Close removes the dialog, and gives the focus back to where it was.
func (d *Dialog) Close() {
	if !d.open {
		return
	}
	d.open = false
	// Fyne takes the dialog away unasked if it removes a menu that lies beneath.
	for slices.Contains(d.canvas.Overlays().List(), fyne.CanvasObject(d)) && d.canvas.Overlays().Top() != d {
		CloseTop(d.canvas)
	}
	d.canvas.Unfocus()
	d.canvas.Overlays().Remove(d)
	if before, ok := d.before.(Control); ok && Holds(activeRoot(d.canvas), before) {
		d.canvas.Focus(before)
	}
	if d.OnClosed != nil {
		d.OnClosed()
	}
}

// CloseTop closes the dialog or menu on top, and reports whether there was one.
func CloseTop(c fyne.Canvas) bool {
	switch top := c.Overlays().Top().(type) {
	case nil:
		return false
	case *Dialog:
		top.Close()
	default:
		top.Hide()
		c.Overlays().Remove(top)
	}
	return true
}

// Tell shows a message until the user has read it.
func Tell(c fyne.Canvas, title, message string) {
	ok := NewButton("OK", Primary, nil)
	d := NewDialog(c, title, fyne.NewSize(460, 0), Column(Padding, NewLabel(message), Row(0, Grow(), Sized(96, 0, ok))))
	ok.OnTapped = d.Close
	d.Open(ok)
}

// MouseIn keeps the pointer from what lies under the dialog.
func (d *Dialog) MouseIn(*desktop.MouseEvent) {}

// MouseMoved implements [desktop.Hoverable].
func (d *Dialog) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements [desktop.Hoverable].
func (d *Dialog) MouseOut() {}

// Refresh redraws the dialog and all that is in it.
func (d *Dialog) Refresh() {
	d.scrim.Refresh()
	d.card.Refresh()
	d.BaseWidget.Refresh()
}

// CreateRenderer implements [fyne.Widget].
func (d *Dialog) CreateRenderer() fyne.WidgetRenderer { return newRenderer(d) }

func (d *Dialog) measure() fyne.Size { return fyne.Size{} }

func (d *Dialog) paint(size fyne.Size) []fyne.CanvasObject {
	place(d.scrim, 0, 0, size.Width, size.Height)
	width := max(0, min(d.wanted.Width, size.Width-2*Gap))
	d.card.Resize(fyne.NewSize(width, d.card.Size().Height))
	height := max(0, min(max(d.wanted.Height, d.card.MinSize().Height), size.Height-2*Gap))
	place(d.card, float32(int(size.Width-width)/2), float32(int(size.Height-height)/2), width, height)
	return []fyne.CanvasObject{d.scrim, d.card}
}

// DialogFooter puts a dialog's two buttons to the right of what it has to say.
func DialogFooter(status, cancel, confirm fyne.CanvasObject) fyne.CanvasObject {
	buttons := Row(8, Sized(96, 0, cancel), Sized(96, 0, confirm))
	return Row(Padding, Grow(status), Middle(buttons))
}
