package view

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"knightwalk/gui/internal/batch"
	"knightwalk/gui/internal/notation"
	"knightwalk/gui/internal/picture"
	"knightwalk/gui/internal/playback"
	"knightwalk/gui/internal/state"
	"knightwalk/gui/internal/window/control"
)

// heatmap is the page of the views "Where it is" and "From each start": the
// caption and the board of the move on show.
type heatmap struct {
	*fyne.Container
	session       *state.Session
	board         *board
	caption       *drawing
	header        *fyne.Container
	note          *control.Label
	working       *fyne.Container // the progress of a long backward pass
	progress      *control.Progress
	legend, whole *control.Button
	stage         *fyne.Container // the board, with the legend's button on it
	totals        picture.Totals
	shown         bool
}

func newHeatmap(session *state.Session) *heatmap {
	h := &heatmap{session: session, board: newBoard(session), note: control.NewNote("")}
	h.caption = newDrawing(theme.ColorNameBackground, func(s picture.Surface, r picture.Rect) {
		h.totals.Theme = palette()
		h.totals.Draw(s, r)
	})
	h.caption.describe = func() string { return h.totals.Caption() }
	h.board.describe = func() string { return "Board. " + h.totals.Caption() }
	h.legend = control.NewMenuButton("", control.Link, func() []*fyne.MenuItem {
		return menuItems(groups(scaleCommands(session), valueCommands(session)))
	})
	h.legend.Align = fyne.TextAlignLeading
	h.whole = control.NewButton("Whole board (0)", control.Plain, func() { h.board.look(picture.Camera{}) })
	h.whole.Hide()
	h.board.onLook = func() { control.SetVisible(h.whole, h.board.picture.Camera.Zoom > 1) }
	h.progress = control.NewProgress()
	h.working = control.Row(control.Gap, control.NewNote("Working out every start…").Fitted(control.Natural),
		control.Grow(h.progress), control.NewLink("Cancel", func() { session.CancelWork() }))
	h.stage = container.New(h, h.board.pad, h.legend, h.whole)
	h.header = control.Stack(control.Sized(0, picture.TotalsHeight, h.caption))
	h.Container = control.Column(2, h.header, h.note, h.working, newToolStrip(session, h.board), control.Grow(h.stage))
	h.Hide()
	h.showScene()
	session.Listen(state.SceneChanged|state.SelectionChanged|state.DraftChanged, h.update)
	session.Listen(state.PositionChanged|state.ProgressChanged, h.glide)
	session.Listen(state.ProblemChanged|state.SettingsChanged|state.ViewChanged, h.arrange)
	return h
}

func (h *heatmap) content() fyne.CanvasObject { return h.Container }
func (h *heatmap) focus() control.Control     { return h.board.pad }

func (h *heatmap) setShown(shown bool) {
	h.shown = shown
	h.arrange()
}

// Layout puts the legend's button where the picture leaves room for it.
func (h *heatmap) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if size != h.board.Size() {
		h.board.picture.Hovered = nil // the pointer is over another square now
	}
	h.board.Resize(size)
	h.whole.Resize(h.whole.MinSize())
	h.whole.Move(fyne.NewPos(size.Width-h.whole.Size().Width-8, 8))
	menu := h.board.layout().Menu
	least := h.legend.MinSize()
	menu.W, menu.H = float64(least.Width), float64(least.Height)
	menu.X = min(menu.X, float64(size.Width)-menu.W)
	placeAt(h.legend, menu)
}

// MinSize is the least room in which a board can be read.
func (h *heatmap) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(300, 220) }

// arrange follows the changes that move things about.
func (h *heatmap) arrange() {
	if !h.shown {
		return
	}
	h.update()
	h.legend.SetText(h.session.Settings().Scale.Label())
	h.header.Objects[0] = control.Sized(0, float32(picture.TotalsHeight*typeScale(h.session)), h.caption)
	h.Refresh()
}

func (h *heatmap) update() {
	if h.shown {
		h.showScene()
	}
}

// glide follows the playhead between scenes. In fast play a large board is
// drawn once for each scene: there is no time for more, and nothing to see.
func (h *heatmap) glide() {
	const large = 100_000 // squares
	if p := h.session.Result().Problem; p.Rows*p.Columns < large || !h.session.Playback.Blends() {
		h.update()
	}
}

func (h *heatmap) showScene() {
	play, settings, b := h.session.Playback, h.session.Settings(), &h.board.picture
	b.Direction = play.Tape().Direction()
	b.Stretch = b.Direction == batch.Backward
	b.Scale, b.Values, b.RunPeak = settings.Scale, settings.Values, play.Tape().Peak()
	from := h.animate(play.Scene())
	b.Arrows = inspectorArrows(h.session)
	h.board.show(from.Frame)
	done, slow := play.BackwardProgress()
	h.progress.SetDone(done)
	control.SetVisible(h.working, slow)
	h.note.SetText(h.remark(play.Scene()))
	control.SetVisible(h.note, h.note.Text() != "" && !slow)
	control.Enlarge(h.note, panelScale(h.session))
	if b.Stale = ""; h.session.IsStale() {
		b.Stale = notation.Describe(h.session.Result().Problem)
	}

	if frame := play.Scene().Now.Frame; h.totals.Move != frame.Move() || h.totals.Totals != frame.Totals() ||
		h.totals.Direction != b.Direction || h.totals.TypeScale != b.TypeScale || !h.totals.Problem.Equal(frame.Board().Problem()) {
		h.totals = picture.Totals{
			Problem: frame.Board().Problem(), Move: frame.Move(), Totals: frame.Totals(),
			Direction: b.Direction, TypeScale: b.TypeScale,
		}
		h.caption.Refresh()
	}
}

// animate sets how the picture passes from move to move, and returns the frame
// that it starts from.
func (h *heatmap) animate(scene playback.Scene) (from batch.Frame) {
	play, b := h.session.Playback, &h.board.picture
	offset := play.Position() - float64(scene.Now.Move())
	b.Next, b.After, b.NextExact, b.Mix, b.Blend, b.Travel = nil, nil, nil, 0, play.Blends(), false
	from = scene.Now
	switch next := scene.Next; {
	case b.Blend:
		// Neighbours stand in for each other at the ends, so that both colours always show.
		from, b.Next, b.After, b.Mix = scene.Before, scene.Now.Frame, next.Frame, offset+0.5
		if from.Move() == scene.Now.Move() {
			from = next
		} else if next.Move() == scene.Now.Move() {
			b.After = from.Frame
		}
	case play.Playing() && !h.session.Settings().Still:
		if offset < 0 {
			from, next, offset = scene.Before, scene.Now, offset+1
		}
		b.Next, b.NextExact, b.Mix, b.Travel = next.Frame, next.Exact, ease(offset), b.Direction == batch.Forward
	}
	b.Exact = from.Exact
	return from
}

// ease holds each move still for a while, and then glides to the next.
func ease(t float64) float64 {
	const hold = 0.17
	t = max(0, min((t-hold)/(1-2*hold), 1))
	return (1 - math.Cos(math.Pi*t)) / 2
}

// remark returns what the board needs said beside it, if anything.
func (h *heatmap) remark(scene playback.Scene) string {
	p, values := h.session.Result().Problem, h.session.Settings().Values
	switch {
	case values == picture.Paths && p.CheckPaths() != nil:
		return "Path counts need equally likely paths of one length, which these rules do not give. Choose other values in the View menu."
	case values.Exact() && scene.TooLarge:
		return "This board is too large for exact values at this move, so its squares show decimals."
	case h.session.View() == state.Starts && h.session.Playback.LastMove() < p.Moves:
		return "Cancelled with " + notation.Count(h.session.Playback.LastMove(), "move") + " left. Press Run to finish."
	case h.session.View() != state.Starts, h.session.Tools().Shown():
		return ""
	}
	return "This is the table that a top-down solution fills. Double-click a square to run from it."
}
