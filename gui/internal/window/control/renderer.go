package control

import "fyne.io/fyne/v2"

// A painter is a widget that sets all of its parts in one step.
type painter interface {
	fyne.Widget
	paint(size fyne.Size) []fyne.CanvasObject
	measure() fyne.Size
}

// renderer serves every painter.
type renderer struct {
	widget  painter
	objects []fyne.CanvasObject
	minSize fyne.Size // kept, because Fyne asks for it on every frame
}

func newRenderer(w painter) *renderer {
	r := &renderer{widget: w}
	r.Layout(w.Size())
	return r
}

func (r *renderer) Layout(size fyne.Size) {
	r.objects = r.widget.paint(size)
	r.minSize = r.widget.measure()
}

func (r *renderer) Refresh() {
	r.Layout(r.widget.Size())
	if c := canvasOf(r.widget); c != nil {
		c.Refresh(r.widget)
	}
}

func (r *renderer) MinSize() fyne.Size           { return r.minSize }
func (r *renderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *renderer) Destroy()                     {}

func place(o fyne.CanvasObject, x, y, width, height float32) {
	o.Move(fyne.NewPos(x, y))
	o.Resize(fyne.NewSize(width, height))
}
