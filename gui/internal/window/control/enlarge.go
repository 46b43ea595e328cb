package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// typeSize lets a widget's text be enlarged.
type typeSize struct{ extra float32 }

func (t *typeSize) sized(size float32) float32 { return size * (1 + t.extra) }

func (t *typeSize) enlarge(factor float32) (changed bool) {
	changed, t.extra = t.extra != factor-1, factor-1
	return changed
}

// Enlarge sets the text of the labels, buttons and segments within root to so
// many times its usual size.
func Enlarge(root fyne.CanvasObject, factor float32) {
	switch o := root.(type) {
	case *fyne.Container:
		for _, child := range o.Objects {
			Enlarge(child, factor)
		}
	case *container.Scroll:
		Enlarge(o.Content, factor)
	case interface{ enlarge(float32) bool }:
		if o.enlarge(factor) {
			root.Refresh()
		}
	}
}
