package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"knightwalk/engine"
	"knightwalk/gui/internal/picture"
	"knightwalk/gui/internal/window/control"
)

// A pad is a drawing that takes the pointer and the focus. Any of its handlers
// may be nil.
type pad struct {
	drawing
	onPress   func(at picture.Point)
	onDrag    func(at picture.Point, dx, dy float64)
	onRelease func(dragged bool)
	onHover   func(at *picture.Point) // nil once the pointer has left
	onWheel   func(at picture.Point, notches float64)
	onKey     func(key fyne.KeyName) bool // false leaves the key to the window
	onRune    func(r rune)

	focused, ringed  bool // a click gives the focus without its ring
	pressed, dragged bool
}

func newPad(ground fyne.ThemeColorName, draw func(picture.Surface, picture.Rect)) *pad {
	p := &pad{}
	p.ground = ground
	p.draw = func(s picture.Surface, r picture.Rect) {
		draw(s, r)
		if p.ringed {
			picture.Outline(s, r, control.Radius, 1.5, picture.Fade(palette().Accent, 0.7))
		}
	}
	p.ExtendBaseWidget(p)
	return p
}

func (p *pad) FocusGained() {
	p.focused, p.ringed = true, true
	p.Refresh()
}

func (p *pad) FocusLost() {
	p.focused, p.ringed = false, false
	p.Refresh()
}

func (p *pad) TypedRune(r rune) {
	if p.onRune != nil {
		p.onRune(r)
	}
}

func (p *pad) TypedKey(key *fyne.KeyEvent) {
	if p.onKey == nil || !p.onKey(key.Name) {
		control.PassKey(p, key)
	}
}

func (p *pad) MouseDown(e *desktop.MouseEvent) {
	if e.Button != desktop.MouseButtonPrimary {
		return
	}
	p.pressed, p.dragged = true, false
	control.Focus(p)
	p.ringed = false
	p.Refresh()
	if p.onPress != nil {
		p.onPress(pointAt(e.Position))
	}
}

func (p *pad) Dragged(e *fyne.DragEvent) {
	if !p.pressed {
		return
	}
	p.dragged = true
	if p.onDrag != nil {
		p.onDrag(pointAt(e.Position), float64(e.Dragged.DX), float64(e.Dragged.DY))
	}
}

// DragEnd comes also when the button goes up outside the pad.
func (p *pad) DragEnd() { p.MouseUp(nil) }

func (p *pad) MouseUp(*desktop.MouseEvent) {
	if !p.pressed {
		return
	}
	p.pressed = false
	if p.onRelease != nil {
		p.onRelease(p.dragged)
	}
}

func (p *pad) MouseIn(e *desktop.MouseEvent) { p.MouseMoved(e) }

func (p *pad) MouseMoved(e *desktop.MouseEvent) {
	if p.onHover != nil {
		p.onHover(new(pointAt(e.Position)))
	}
}

func (p *pad) MouseOut() {
	if p.onHover != nil {
		p.onHover(nil)
	}
}

func (p *pad) Scrolled(e *fyne.ScrollEvent) {
	const perNotch = 25 // Fyne's own step
	if p.onWheel != nil {
		p.onWheel(pointAt(e.Position), float64(e.Scrolled.DY)/perNotch)
	}
}

// arrowStep gives the rows and columns that an arrow key moves by.
func arrowStep(key fyne.KeyName) (step engine.Leap, isArrow bool) {
	step, isArrow = map[fyne.KeyName]engine.Leap{
		fyne.KeyUp: {Rows: -1}, fyne.KeyDown: {Rows: 1}, fyne.KeyLeft: {Columns: -1}, fyne.KeyRight: {Columns: 1},
	}[key]
	return step, isArrow
}
