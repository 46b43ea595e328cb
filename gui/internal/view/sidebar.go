package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"knightwalk/gui/internal/control"
)

// scrollingPanel puts content on a panel, where it scrolls if it is too high.
func scrollingPanel(content fyne.CanvasObject) *fyne.Container {
	const edge = 4 // keeps the content off the panel's rounded corners
	return control.Panel(control.Inset(0, edge, container.NewVScroll(control.Inset(control.Padding, control.Padding-edge, content))))
}

// sidebar is the form above the answer. It spaces them out when it has room.
type sidebar struct{ form, answer, both *fyne.Container }

func newSidebar(form, answer *fyne.Container) fyne.CanvasObject {
	s := sidebar{form, answer, control.Column(0, form, control.NewRule(), answer)}
	return container.New(s, scrollingPanel(s.both))
}

func (s sidebar) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (s sidebar) Layout(panel []fyne.CanvasObject, size fyne.Size) {
	gap := float32(int(max(5, min(5+(size.Height-550)/11, 14))))
	control.SetGap(s.form, gap)
	control.SetGap(s.answer, gap)
	control.SetGap(s.both, 2*gap-2)
	panel[0].Resize(size)
}
