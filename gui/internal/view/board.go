package view

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"knightwalk/engine"
	"knightwalk/gui/internal/picture"
	"knightwalk/gui/internal/state"
)

const (
	zoomStep         = 1.25
	presentationType = 1.7 // how much larger type is on a projector
)

// A board is a heatmap that can be hovered, zoomed, panned and clicked. Its
// owner sets the picture's grid and calls Refresh.
type board struct {
	*pad
	picture picture.Board
	session *state.Session
	// grab, if not nil, may take a press for itself, and the drag that follows.
	// It returns what to do with each square that the pointer passes over, or nil.
	grab   func(engine.Square) func(engine.Square)
	onLook func() // called, if not nil, when the camera moves

	stroke    func(engine.Square)
	pressedAt picture.Point
	holding   bool // the press was on the piece
	click     click
}

// A click is remembered so that a second one can make it a double-click.
// Fyne's own double-click would delay every single click.
type click struct {
	at       picture.Point // in the window, since the first click may move the board
	when     time.Time
	square   engine.Square
	selected *engine.Square // before the click
}

func newBoard(session *state.Session) *board {
	b := &board{session: session}
	b.pad = newPad(theme.ColorNameBackground, b.drawBoard)
	b.onPress, b.onDrag, b.onRelease, b.onHover = b.press, b.drag, b.release, b.hover
	b.onWheel = func(at picture.Point, notches float64) {
		b.look(b.layout().Zoomed(at, math.Pow(zoomStep, notches)))
		b.hover(&at)
	}
	b.onRune = b.typed
	return b
}

// show sets the grid. A board of another size is seen whole again.
func (b *board) show(grid picture.Grid) {
	if old := b.picture.Grid; old != nil {
		was, now := old.Board().Problem(), grid.Board().Problem()
		if was.Rows != now.Rows || was.Columns != now.Columns {
			b.picture.Hovered = nil
			b.look(picture.Camera{})
		}
	}
	b.picture.Grid, b.picture.TypeScale = grid, typeScale(b.session)
	if selected := b.session.Selected(); selected != b.picture.Selected {
		if b.picture.Selected = selected; selected != nil {
			b.picture.Camera = b.layout().Showing(*selected)
		}
	}
	b.Refresh()
}

func typeScale(session *state.Session) float64 {
	if session.Presenting() {
		return presentationType
	}
	return 1
}

// panelScale is typeScale for the words beside a picture, which have less room.
func panelScale(session *state.Session) float32 { return float32(math.Sqrt(typeScale(session))) }

func (b *board) drawBoard(s picture.Surface, r picture.Rect) {
	if b.picture.Grid != nil {
		b.picture.Theme = palette()
		b.picture.Draw(s, r.Inset(boardInset, boardInset))
	}
}

// boardInset keeps the picture clear of the focus ring.
const boardInset = 3

func (b *board) layout() picture.Layout {
	b.picture.Theme = palette()
	return b.picture.Layout(b.bounds().Inset(boardInset, boardInset), b.pixelScale())
}

// squareAt returns the square of the board proper at a point.
func (b *board) squareAt(at picture.Point) (engine.Square, bool) {
	square, ok := b.layout().SquareAt(at)
	return square, ok && b.picture.Grid.Board().Problem().Contains(square)
}

func (b *board) look(camera picture.Camera) {
	if b.picture.Camera = camera; b.onLook != nil {
		b.onLook()
	}
	b.Refresh()
}

// zoom goes in or out about the selected square, or else the middle.
func (b *board) zoom(factor float64) {
	layout := b.layout()
	about := layout.View.Center()
	if s := b.picture.Selected; s != nil {
		about = layout.Square(*s).Center()
	}
	b.look(layout.Zoomed(about, factor))
}

func (b *board) typed(r rune) {
	switch r {
	case '+', '=':
		b.zoom(zoomStep * zoomStep)
	case '-':
		b.zoom(1 / (zoomStep * zoomStep))
	case '0':
		b.look(picture.Camera{})
	}
}

func (b *board) hover(at *picture.Point) {
	var hovered *engine.Square
	if at != nil {
		if square, ok := b.layout().SquareAt(*at); ok {
			hovered = &square
		}
	}
	if was := b.picture.Hovered; (was == nil) != (hovered == nil) || was != nil && *was != *hovered {
		b.picture.Hovered = hovered
		b.Refresh()
	}
}

func (b *board) press(at picture.Point) {
	b.pressedAt, b.stroke = at, nil
	if square, ok := b.squareAt(at); ok && b.grab != nil {
		b.stroke = b.grab(square)
	}
	b.holding = !b.picture.HidePiece && b.layout().Piece(b.picture.Grid.Board().Problem().Start).Contains(at)
}

func (b *board) drag(at picture.Point, dx, dy float64) {
	switch {
	case b.stroke != nil:
		b.strokeTo(at, dx, dy)
	case b.holding:
		b.picture.Dragged = &at
		b.Refresh()
	default:
		b.look(b.layout().Panned(dx, dy))
	}
	b.hover(&at)
}

// strokeTo passes over every square on the way, however quick the pointer.
func (b *board) strokeTo(at picture.Point, dx, dy float64) {
	from := picture.Point{X: at.X - dx, Y: at.Y - dy}
	last, _ := b.squareAt(from)
	for along, length := 1.0, from.Distance(at); along < length+1; along++ {
		if square, ok := b.squareAt(from.Toward(at, min(along, length))); ok && square != last {
			b.stroke(square)
			last = square
		}
	}
}

func (b *board) release(dragged bool) {
	const slip = 5 // a click may move this far
	dropped := b.picture.Dragged
	b.picture.Dragged = nil
	switch {
	case b.stroke != nil:
	case dropped != nil && dropped.Distance(b.pressedAt) > slip:
		if square, ok := b.squareAt(*dropped); ok {
			b.session.Editor.StartFrom(square)
		}
	case !dragged || dropped != nil:
		b.clicked(b.pressedAt)
	}
	b.Refresh()
}

func (b *board) clicked(at picture.Point) {
	driver := fyne.CurrentApp().Driver()
	corner := pointAt(driver.AbsolutePositionForObject(b.pad))
	now := click{at: picture.Point{X: corner.X + at.X, Y: corner.Y + at.Y}, when: time.Now(), selected: b.session.Selected()}
	first := b.click
	b.click = click{}
	if now.when.Sub(first.when) < driver.DoubleTapDelay()+100*time.Millisecond && now.at.Distance(first.at) < 6 {
		b.session.Select(first.selected)
		b.session.Editor.StartFrom(first.square)
		if b.session.View() == state.Starts {
			b.session.ShowView(state.Where)
		}
		return
	}
	var ok bool
	if now.square, ok = b.squareAt(at); !ok {
		b.session.Select(nil)
		return
	}
	b.click = now
	b.session.Select(&now.square)
}
