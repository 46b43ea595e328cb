package view

import (
	"fyne.io/fyne/v2"

	"knightwalk/gui/internal/window/control"
)

// A notice stands in for a picture: it says why there is none, and offers the
// next step.
type notice struct {
	*fyne.Container
	words  *control.Label
	action *control.Button
}

func newNotice() *notice {
	n := &notice{words: control.NewLabel(""), action: control.NewButton("", control.Plain, nil)}
	n.words.Align = fyne.TextAlignCenter
	n.Container = control.Middle(control.Column(control.Padding,
		control.Row(0, control.Grow(), control.Sized(420, 0, n.words), control.Grow()),
		control.Row(0, control.Grow(), n.action, control.Grow()),
	))
	return n
}

// show sets the words, and the button unless do is nil.
func (n *notice) show(words, action string, do func()) {
	n.words.SetText(words)
	n.action.SetText(action)
	n.action.OnTapped = do
	control.SetVisible(n.action, do != nil)
}
