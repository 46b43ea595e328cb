package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"knightwalk/gui/internal/window/control"
)

// sidebar is the form above the answer. It spaces them out when it has room.
type sidebar struct {
	form, answer, both *fyne.Container
	rules              fyne.CanvasObject // the part of the form that unfolds
	height             float32
}

func newSidebar(form *fyne.Container, rules fyne.CanvasObject, answer *fyne.Container) fyne.CanvasObject {
	s := &sidebar{form: form, answer: answer, rules: rules, both: control.Column(0, form, control.NewRule(), answer)}
	return container.New(s, control.ScrollingPanel(s.both))
}

// MinSize, which Fyne calls before each frame, follows the rules' unfolding.
func (s *sidebar) MinSize([]fyne.CanvasObject) fyne.Size {
	s.space()
	return fyne.Size{}
}

func (s *sidebar) Layout(panel []fyne.CanvasObject, size fyne.Size) {
	s.height = size.Height
	s.space()
	panel[0].Resize(size)
}

func (s *sidebar) space() {
	const tight, gaps = 470, 10 // the height with no gaps and no rules, and how many gaps there are
	gap := float32(int(max(4, min((s.height-tight-0.8*s.rules.MinSize().Height)/gaps, 14))))
	control.SetGap(s.form, gap)
	control.SetGap(s.answer, gap)
	control.SetGap(s.both, 2*gap-2)
}
