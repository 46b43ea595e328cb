package longrun

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"knightwalk/engine"
	"knightwalk/gui/internal/export"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/picture/chart"
	"knightwalk/gui/internal/picture/heatmap"
	"knightwalk/gui/internal/picture/surface"
	"knightwalk/gui/internal/window/board"
	"knightwalk/gui/internal/window/control"
	"knightwalk/gui/internal/window/look"
	"knightwalk/gui/internal/window/state"
)

// movesFromEach is the heatmap of the expected moves over all starts.
type movesFromEach struct {
	board *board.Board
	grid  *heatmap.Numbers
}

func newMovesFromEach(session *state.Session) *movesFromEach {
	m := &movesFromEach{board: board.New(session)}
	m.board.Picture.Stretch = true
	m.board.Describe = func() string { return "Expected moves from each start" }
	return m
}

func (m *movesFromEach) Content() fyne.CanvasObject { return m.board.Pad }

func (m *movesFromEach) show(o *state.LongRun) (string, bool) {
	if o.FromEach == nil {
		return "", false
	}
	if m.grid == nil || m.grid.On != o.Board {
		m.grid = &heatmap.Numbers{On: o.Board, Values: o.FromEach, Title: "Moves"}
	}
	m.board.Show(m.grid)
	return "How many moves a walk lasts on average, counting the last. Double-click a square to start from it.", true
}

func (m *movesFromEach) export() export.View {
	return export.BoardsView("expected moves from each start", nil, []*heatmap.Numbers{m.grid})
}

// endingMove is the distribution of the move on which the walk ends.
type endingMove struct {
	*look.Drawing
	session *state.Session
}

func newEndingMove(session *state.Session) *endingMove {
	e := &endingMove{session: session}
	e.Drawing = look.NewDrawing(theme.ColorNameBackground, func(s surface.Surface, r surface.Rect) {
		if ending := session.LongRun().Ending; ending != nil && len(ending.Samples) > 0 {
			plot := chart.EndingPlot(look.Palette(), *ending)
			plot.TypeScale = look.TypeScale(session)
			plot.Draw(s, r.Inset(0, 4))
		}
	})
	e.Describe = func() string { return "The chance of ending on each move" }
	return e
}

func (e *endingMove) Content() fyne.CanvasObject { return e.Drawing }

func (e *endingMove) show(o *state.LongRun) (string, bool) {
	switch {
	case math.IsInf(o.Summary.ExpectedMoves, 1):
		return "This walk never ends: nothing within its reach can stop it. Add a target under More rules, or let it fall.", false
	case o.Ending == nil:
		return "", false
	}
	e.Refresh()
	return "Half of all walks have ended by move " + format.Grouped(int(o.Ending.Median)) +
		". The plot runs until 999 in 1,000 have.", true
}

func (e *endingMove) export() export.View { return export.EndingView(*e.session.LongRun().Ending) }

// settledShape is where the walks that go on come to be: one board for each
// phase, or one for their average.
type settledShape struct {
	*fyne.Container
	boards       [2]*board.Board
	titles       [2]*control.Label
	pair, second *fyne.Container
	average      *control.Check
	view         export.View
	of           *engine.Shape
	grids        []*heatmap.Numbers // the phases, then the stationary distribution if any
}

func newSettledShape(session *state.Session) *settledShape {
	s := &settledShape{}
	var halves [2]*fyne.Container
	for i := range s.boards {
		s.boards[i], s.titles[i] = board.New(session), control.NewLabel("").Fitted(control.Shrink)
		s.titles[i].Bold, s.titles[i].Align, s.boards[i].Describe = true, fyne.TextAlignCenter, s.titles[i].Text
		halves[i] = control.Grow(control.Column(0, s.titles[i], control.Grow(s.boards[i].Pad)))
	}
	s.second = halves[1]
	s.average = control.NewCheck("Average the two: the stationary distribution", func(bool) { session.ShowLongRunTab(state.SettledShape) })
	s.pair = container.New(s, halves[0], halves[1])
	s.Container = control.Column(4, control.Row(0, s.average), control.Grow(s.pair))
	return s
}

// Layout puts the phases side by side or, for a wide board, one over the other,
// each no higher than its board needs.
func (s *settledShape) Layout(halves []fyne.CanvasObject, size fyne.Size) {
	const beside, above = 160, 50 // the room of a legend and labels, and of a title
	if len(s.grids) == 0 {
		return
	}
	p, room := s.grids[0].On.Problem(), surface.Rect{W: float64(size.Width), H: float64(size.Height)}
	rooms := []surface.Rect{room, room}
	switch {
	case !s.second.Visible():
	case p.Columns > 2*p.Rows:
		rooms[0], rooms[1] = room.SplitTop(room.H / 2)
	default:
		rooms[0], rooms[1] = room.SplitLeft(room.W / 2)
	}
	for i, r := range rooms {
		needed := max(200, above+(r.W-beside)*float64(p.Rows)/float64(p.Columns))
		look.PlaceAt(halves[i], surface.Around(r.Center(), r.W, min(r.H, needed)))
	}
}

func (s *settledShape) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (s *settledShape) Content() fyne.CanvasObject { return s.Container }

func (s *settledShape) show(o *state.LongRun) (string, bool) {
	if o.Shape == nil {
		return "", false
	}
	period, stationary := len(o.Shape.Phases), o.Shape.Stationary != nil
	if period == 0 {
		return "This walk is sure to end within a few moves, so there is nothing left to settle.", false
	}
	s.read(o)
	grids, titles := s.grids[:period], []string{"After an even move", "After an odd move"}
	sentence := "The walk has period 2, so it has no limit: of the walks that go on, the shares swap between these two for ever."
	switch {
	case period == 2 && stationary && s.average.Checked():
		grids, titles = s.grids[period:], []string{"The stationary distribution"}
		sentence = "The share of its time that the piece spends on each square. No single move looks like this: it swaps between two shapes."
	case period == 1 && stationary:
		titles, sentence = []string{"The stationary distribution"}, "Nothing is lost, and the chances settle on this limit."
	case period == 1:
		titles, sentence = []string{"After many moves"}, "Of the walks that go on, this share is on each square. The total shrinks; the shape stays."
	}
	control.SetVisible(s.average, period == 2 && stationary)
	control.SetVisible(s.second, len(grids) == 2)
	for i, grid := range grids {
		s.titles[i].SetText(titles[i])
		s.boards[i].Show(grid)
	}
	s.view = export.BoardsView("settled shape", titles, grids)
	s.pair.Refresh()
	return sentence, true
}

func (s *settledShape) export() export.View { return s.view }

// read turns a new shape into grids. A share known only by a bound has no heat.
func (s *settledShape) read(o *state.LongRun) {
	if s.of == o.Shape {
		return
	}
	s.of, s.grids = o.Shape, nil
	add := func(shares []engine.Chance) {
		grid := &heatmap.Numbers{On: o.Board, Values: make([]float64, len(shares)), Title: "Share"}
		for i, share := range shares {
			if !share.IsBound() {
				grid.Values[i] = share.Float64()
			}
		}
		s.grids = append(s.grids, grid)
	}
	for _, phase := range o.Shape.Phases {
		add(phase)
	}
	add(o.Shape.Stationary)
}
