package export

import (
	"math"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/picture/heatmap"
	"knightwalk/gui/internal/picture/palette"
	"knightwalk/gui/internal/picture/surface"
)

// maxPhases is how many boards one picture of the long run may have.
const maxPhases = 6

// Boards are a picture of the long run, as the window shows it and a file holds
// it: some grids on one board, each with a title.
type Boards struct {
	Name, Sentence string
	Titles         []string
	Grids          []*heatmap.Numbers
	Stretch        bool // as in [heatmap.Board]

	asked, headline string // for a figure, which stands alone
	table           func() (header []string, rows [][]Cell)
}

// Rooms shares r among the boards so that their squares are as large as can be.
// No room is higher than its board needs.
func (b Boards) Rooms(r surface.Rect) []surface.Rect {
	n, p := len(b.Grids), b.Grids[0].On.Problem()
	across, best := 1, math.Inf(-1)
	for try := 1; try <= n; try++ {
		w, h := r.W/float64(try), r.H/float64((n+try-1)/try)
		if pitch := min((w-besideBoard)/float64(p.Columns), (h-aboveBoard)/float64(p.Rows)); pitch > best {
			across, best = try, pitch
		}
	}
	down := float64((n + across - 1) / across)
	w := r.W / float64(across)
	h := min(r.H/down, boardHeight(p, w))
	rooms := make([]surface.Rect, n)
	for i := range rooms {
		rooms[i] = surface.Box(r.X+float64(i%across)*w, r.Center().Y+(float64(i/across)-down/2)*h, w, h)
	}
	return rooms
}

// The room of a board's legend and labels, and of its title and labels.
const besideBoard, aboveBoard = 130, 50

func boardHeight(p engine.Problem, width float64) float64 {
	if p.Rows == 1 { // it has bars
		return max(200, 0.5*width)
	}
	return max(200, aboveBoard+(width-besideBoard)*float64(p.Rows)/float64(p.Columns))
}

// View returns the boards as a view, whose squares show their values so.
func (b Boards) View(values heatmap.Values) View {
	p, n := b.Grids[0].On.Problem(), len(b.Grids)
	v := View{Name: b.Name, Title: format.Sentence(b.Name), Subject: format.DescribeWalk(p), Sentence: b.Sentence}
	v.Question, v.Headline = format.WalkStatement(p)+" "+b.asked, b.headline
	v.Header, v.Rows = b.table()
	if v.Size = surface.Pt(700, math.Round(min(boardHeight(p, 700), 760))); n > 1 {
		rooms := b.Rooms(surface.Rect{W: 1120, H: 1000})
		v.Size = surface.Pt(1120, math.Round(rooms[n-1].Bottom()-rooms[0].Y))
	}
	v.Draw = func(s surface.Surface, r surface.Rect, theme *palette.Theme) {
		for i, room := range b.Rooms(r) {
			if n > 1 {
				var top surface.Rect
				top, room = room.SplitTop(24)
				s.Text(top.Center(), b.Titles[i], surface.Style{Size: viewText, Bold: true, Align: surface.Center, Color: theme.Text})
			}
			board := heatmap.Board{Theme: theme, Grid: b.Grids[i], Stretch: b.Stretch, Values: values}
			board.Draw(s, room)
		}
	}
	return v
}
