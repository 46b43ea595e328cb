package form

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/picture/heatmap"
	"knightwalk/gui/internal/picture/surface"
	"knightwalk/gui/internal/window/control"
	"knightwalk/gui/internal/window/look"
	"knightwalk/gui/internal/window/state"
)

const (
	leapGridSide = 340
	leastReach   = 4 // enough for every named piece
)

// pieceBuilder is the dialog in which a piece is put together, leap by leap.
// The grid and the text follow each other, and the text is what is used.
type pieceBuilder struct {
	dialog         *control.Dialog
	grid           heatmap.LeapGrid
	pad            *look.Pad
	cursor         engine.Leap
	hovered        bool
	text           *control.Field
	count, message *control.Label
	chosen         func(engine.Piece)
}

// buildPiece opens the builder on a piece, and calls chosen with the new one.
func buildPiece(c fyne.Canvas, piece engine.Piece, chosen func(engine.Piece)) {
	const caption = "Or type names and leaps"
	b := &pieceBuilder{chosen: chosen, text: control.NewField(caption), count: control.NewHeading(""), message: control.NewNote("")}
	b.pad = look.NewPad(control.ColorPanel, b.draw)
	b.pad.OnPress, b.pad.OnHover, b.pad.OnKey, b.pad.Describe = b.press, b.hover, b.key, b.describe
	b.text.OnChanged, b.text.OnSubmitted = b.typed, func(string) { b.use() }
	words := control.Column(control.Gap,
		control.Column(4, b.count, control.NewNote(fmt.Sprintf(
			"Click a square, or use the arrows and Space. A leap brings its mirror images, up to 8 in all, "+
				"and a piece can have %d. The middle square is a move that stays put.", engine.MaxLeaps))),
		control.Column(4, control.NewCaptioned(caption, b.text).Container, b.message),
		control.Grow(),
		control.Row(control.Gap,
			control.NewButton("Cancel", control.Plain, func() { b.dialog.Close() }),
			control.Grow(control.NewButton("Use this piece", control.Primary, b.use)),
		),
	)
	b.dialog = control.NewDialog(c, "Build a piece", fyne.NewSize(680, 0),
		control.Row(20, control.Sized(leapGridSide, leapGridSide, b.pad), control.Grow(words)))
	b.text.SetText(piece.String())
	b.dialog.Open(b.pad)
}

func (b *pieceBuilder) area() surface.Rect { return b.pad.Bounds().Inset(8, 8) }

func (b *pieceBuilder) draw(s surface.Surface, r surface.Rect) {
	b.grid.Theme, b.grid.Cursor = look.Palette(), nil
	if b.hovered || b.pad.Ringed {
		b.grid.Cursor = &b.cursor
	}
	s.Rect(r, control.Radius, b.grid.Theme.Background)
	b.grid.Draw(s, b.area())
}

func (b *pieceBuilder) describe() string {
	return fmt.Sprintf("Leaps of %s. The cursor is on %d,%d", b.text.Text, b.cursor.Rows, b.cursor.Columns)
}

func (b *pieceBuilder) hover(at *surface.Point) {
	leap, over := b.cursor, false
	if at != nil {
		leap, over = b.grid.LeapAt(b.area(), *at)
	}
	if over != b.hovered || over && leap != b.cursor {
		if b.hovered = over; over {
			b.cursor = leap
		}
		b.pad.Refresh()
	}
}

func (b *pieceBuilder) press(at surface.Point) {
	if b.hover(&at); b.hovered {
		b.toggle()
	}
}

func (b *pieceBuilder) key(key fyne.KeyName) bool {
	switch step, isArrow := look.ArrowStep(key); {
	case isArrow:
		if next := (engine.Leap{Rows: b.cursor.Rows + step.Rows, Columns: b.cursor.Columns + step.Columns}); b.grid.Holds(next) {
			b.cursor = next
		}
		b.pad.Ringed = true
		b.pad.Refresh()
	case key == fyne.KeySpace:
		b.toggle()
	case key == fyne.KeyReturn || key == fyne.KeyEnter:
		b.use()
	default:
		return false
	}
	return true
}

func (b *pieceBuilder) toggle() {
	leaps, err := state.ToggleLeap(b.grid.Leaps, b.cursor)
	if err != nil {
		b.complain(look.SentenceOf(err) + " Take another leap away first.")
		return
	}
	text := ""
	if piece, err := engine.NewPiece(leaps...); err == nil {
		text = piece.String()
	}
	b.text.SetText(text)
	b.show(leaps)
}

// typed shows the piece that the text names. A text that is only half typed
// leaves the grid alone, and draws no complaint until it is used.
func (b *pieceBuilder) typed(text string) {
	switch piece, err := engine.ParsePiece(text); {
	case err == nil:
		b.grid.Reach = max(b.grid.Reach, leastReach, piece.Reach())
		b.show(piece.Leaps())
	case strings.TrimSpace(text) == "":
		b.show(nil)
	}
}

func (b *pieceBuilder) show(leaps []engine.Leap) {
	b.grid.Leaps = leaps
	b.count.SetText(format.Count(len(leaps), "leap"))
	b.message.Set(fmt.Sprintf("Such as knight+wazir, or 1,9 for a long leap: up to %d squares each way.", engine.MaxReach), control.ColorMuted)
	b.pad.Refresh()
}

func (b *pieceBuilder) complain(text string) { b.message.Set(text, theme.ColorNameError) }

func (b *pieceBuilder) use() {
	switch piece, err := engine.ParsePiece(b.text.Text); {
	case strings.TrimSpace(b.text.Text) == "":
		b.complain("A piece needs at least one leap. Choose a square on the grid.")
	case err != nil:
		b.complain(look.SentenceOf(err))
	default:
		b.dialog.Close()
		b.chosen(piece)
	}
}
