package diagram

import (
	"cmp"
	"maps"
	"math"
	"math/big"
	"slices"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/picture/heatmap"
	"knightwalk/gui/internal/picture/palette"
	"knightwalk/gui/internal/picture/surface"
)

// MaxMatrixSquares is the largest board whose matrix is drawn.
const MaxMatrixSquares = 256

// A Matrix is the transition matrix of a board. It has a row and a column for
// each square that a piece can be on, in the board's order, and a last column for
// a fall if there can be one. It never changes.
type Matrix struct {
	Board   *engine.Board
	Squares []engine.Square
	Falls   bool

	rows []map[int]*big.Rat // the entries that are not 0, by column
	peak *big.Rat
}

// A Place is a row and a column of a matrix.
type Place struct{ From, To int }

// NewMatrix reads the matrix from a board's steps. A target's row is for a walk
// that starts there.
func NewMatrix(board *engine.Board) (*Matrix, error) {
	p := board.Problem()
	if n := p.Rows * p.Columns; n > MaxMatrixSquares {
		return nil, format.Refuse("the matrix is drawn for boards of up to %d squares, not %s (%d×%d)", MaxMatrixSquares, format.Grouped(n), p.Rows, p.Columns)
	}
	m, index := &Matrix{Board: board, peak: new(big.Rat)}, map[engine.Square]int{}
	for i := range p.Rows * p.Columns {
		square := engine.Square{Row: i / p.Columns, Column: i % p.Columns}
		if kind := board.Kind(square); kind == engine.Open || kind == engine.Target || square == p.Start && !p.AnyStart {
			index[square], m.Squares = len(m.Squares), append(m.Squares, square)
		}
	}
	for _, from := range m.Squares {
		row := map[int]*big.Rat{}
		for _, step := range board.AppendWeightedSteps(nil, from) {
			to := index[step.To]
			if step.Outcome == engine.Falls {
				to, m.Falls = len(m.Squares), true
			}
			row[to] = new(big.Rat).Add(cmp.Or(row[to], new(big.Rat)), step.Rat())
			if row[to].Cmp(m.peak) > 0 {
				m.peak = row[to]
			}
		}
		m.rows = append(m.rows, row)
	}
	return m, nil
}

func floatOf(x *big.Rat) float64 {
	f, _ := x.Float64()
	return f
}

// Columns returns the number of columns.
func (m *Matrix) Columns() int {
	if m.Falls {
		return len(m.Squares) + 1
	}
	return len(m.Squares)
}

// At returns an entry.
func (m *Matrix) At(at Place) *big.Rat { return cmp.Or(m.rows[at.From][at.To], new(big.Rat)) }

// Peak returns the largest entry, which is the top of the colours.
func (m *Matrix) Peak() *big.Rat { return m.peak }

// Filled returns the columns in which a row is not 0, in order.
func (m *Matrix) Filled(row int) []int { return slices.Sorted(maps.Keys(m.rows[row])) }

// Name names a row or a column.
func (m *Matrix) Name(i int) string {
	if i == len(m.Squares) {
		return "fallen"
	}
	return m.Squares[i].String()
}

// Say puts an entry into words: "From (0,0) to (1,2): 1/8".
func (m *Matrix) Say(at Place) string {
	if at.To == len(m.Squares) {
		return "From " + m.Name(at.From) + " it falls: " + m.At(at).RatString()
	}
	return "From " + m.Name(at.From) + " to " + m.Name(at.To) + ": " + m.At(at).RatString()
}

// A MatrixPicture draws a matrix as a heatmap, beside a board that lights the two
// squares of the chosen entry.
type MatrixPicture struct {
	Theme     *palette.Theme
	Matrix    *Matrix
	Chosen    Place
	TypeScale float64 // 0 means 1

	grid  surface.Rect // of the last drawing
	pitch float64
}

// At returns the entry at a point of the last drawing.
func (d *MatrixPicture) At(at surface.Point) (Place, bool) {
	if !d.grid.Contains(at) {
		return Place{}, false
	}
	from, to := int((at.Y-d.grid.Y)/d.pitch), int((at.X-d.grid.X)/d.pitch)
	return Place{min(from, len(d.Matrix.Squares)-1), min(to, d.Matrix.Columns()-1)}, true
}

// Draw draws the picture in r, over what is there.
func (d *MatrixPicture) Draw(s surface.Surface, r surface.Rect) {
	m, em, p := d.Matrix, surface.TypeScale(d.TypeScale), d.Matrix.Board.Problem()
	label := surface.Style{Size: 11 * em, Color: d.Theme.Muted}
	left, top := label.Width(m.Name(len(m.Squares)-1))+10*em, 20*em
	rows, columns := float64(len(m.Squares)), float64(m.Columns())
	var board surface.Rect
	if p.Columns > 3*p.Rows { // a long board goes underneath
		r, board = r.SplitTop(r.H - max(0.24*r.H, 84*em))
		r.H -= 8 * em
	} else {
		r, board = r.SplitLeft(surface.Clamp(left+(r.H-top)*columns/rows+18*em, 0.55*r.W, 0.72*r.W))
		r.W -= 18 * em
	}
	d.pitch = max(min((r.W-left)/columns, (r.H-top)/rows, 96*em), 0.01)
	d.grid = surface.Around(r.Center().Plus(surface.Pt(left/2, top/2)), columns*d.pitch, rows*d.pitch)
	d.drawEntries(s, em)
	d.drawLabels(s, label)
	d.drawBoard(s, board, em)
}

func (d *MatrixPicture) cell(at Place) surface.Rect {
	return surface.Box(d.grid.X+float64(at.To)*d.pitch, d.grid.Y+float64(at.From)*d.pitch, d.pitch, d.pitch)
}

func (d *MatrixPicture) drawEntries(s surface.Surface, em float64) {
	m, t, chosen := d.Matrix, d.Theme, d.cell(d.Chosen)
	s.Rect(d.grid, 0, t.Squares[1])
	s.Rect(surface.Box(d.grid.X, chosen.Y, d.grid.W, d.pitch), 0, surface.Fade(t.Accent, 0.16))
	s.Rect(surface.Box(chosen.X, d.grid.Y, d.pitch, d.grid.H), 0, surface.Fade(t.Accent, 0.16))
	for i := 1; i < m.Columns(); i++ {
		// Where entries are small, lines part only the rows of the board.
		if d.pitch >= 12 || i == len(m.Squares) || m.Squares[i].Row != m.Squares[i-1].Row && d.Matrix.Board.Problem().Columns > 3 {
			at := d.cell(Place{i, i})
			surface.Line(s, surface.Pt(at.X, d.grid.Y), surface.Pt(at.X, d.grid.Bottom()), 1, t.Line)
			surface.Line(s, surface.Pt(d.grid.X, at.Y), surface.Pt(d.grid.Right(), at.Y), 1, t.Line)
		}
	}
	for from, row := range m.rows {
		for _, to := range m.Filled(from) {
			box, heat := d.cell(Place{from, to}), t.Heat(floatOf(row[to])/floatOf(m.peak))
			s.Rect(box, 0, heat)
			drawEntry(s, box, row[to], surface.Style{Size: min(15*em, 0.42*d.pitch), Align: surface.Center, Color: surface.InkOn(heat)})
		}
	}
	surface.Outline(s, surface.Around(chosen.Center(), max(d.pitch+2, 9), max(d.pitch+2, 9)), 2, 2, t.Text)
}

// drawEntry writes a fraction if it fits, or else a decimal if that does.
func drawEntry(s surface.Surface, box surface.Rect, x *big.Rat, style surface.Style) {
	const least = 8.5
	for _, text := range []string{x.RatString(), format.PlainNumber(floatOf(x), 2)} {
		if fitted := style.Fit(text, 0.88*box.W); fitted.Size >= least {
			s.Text(box.Center(), text, fitted)
			return
		}
	}
}

// drawLabels names as many rows and columns as have room, and always the fall.
func (d *MatrixPicture) drawLabels(s surface.Surface, style surface.Style) {
	m := d.Matrix
	stride := func(room float64) int {
		n, columns := int(math.Ceil(room/d.pitch)), m.Board.Problem().Columns
		if n > columns/2 && m.Board.Problem().Rows > 1 { // whole rows of the board
			n = (n + columns - 1) / columns * columns
		}
		return n
	}
	for i := 0; i < len(m.Squares); i += stride(style.Leading()) {
		s.Text(surface.Pt(d.grid.X-6, d.cell(Place{From: i}).Center().Y), m.Name(i), style.Aligned(surface.Right))
	}
	head := func(i int) surface.Point { return surface.Pt(d.cell(Place{To: i}).Center().X, d.grid.Y-style.Size) }
	end := math.Inf(1)
	if last := len(m.Squares); m.Falls {
		s.Text(head(last), m.Name(last), style.Aligned(surface.Center).Colored(d.Theme.Fallen))
		end = head(last).X - style.Width(m.Name(last))/2 - 1
	}
	width := style.Width(m.Name(len(m.Squares) - 1))
	for i := 0; i < len(m.Squares) && head(i).X+width/2 <= end; i += stride(1.2 * width) {
		s.Text(head(i), m.Name(i), style.Aligned(surface.Center))
	}
}

// drawBoard shows the chosen row on the board, and the chosen step as an arrow.
func (d *MatrixPicture) drawBoard(s surface.Surface, r surface.Rect, em float64) {
	m, p, from := d.Matrix, d.Matrix.Board.Problem(), d.Matrix.Squares[d.Chosen.From]
	grid := &heatmap.Numbers{On: m.Board, Values: make([]float64, p.Rows*p.Columns)}
	for to, square := range m.Squares {
		grid.Values[square.Row*p.Columns+square.Column] = floatOf(m.At(Place{d.Chosen.From, to}))
	}
	b := heatmap.Board{
		Theme: d.Theme, TypeScale: em, Grid: grid, HidePiece: true, Values: heatmap.NoValues,
		Scale: heatmap.WholeRun, RunPeak: engine.NewChance(floatOf(m.peak), 0), Selected: &from,
	}
	if d.Chosen.To < len(m.Squares) && d.Chosen.To != d.Chosen.From {
		to := m.Squares[d.Chosen.To]
		b.Marks = []heatmap.Mark{{Square: to, Color: d.Theme.Series[1]}}
		if m.At(d.Chosen).Sign() != 0 {
			b.Arrows = []heatmap.Arrow{{From: from, To: to, Color: d.Theme.Text}}
		}
	}
	b.DrawTitled(s, surface.Around(r.Center(), r.W, min(r.H, 44*em+r.W*float64(p.Rows)/float64(p.Columns))), m.Say(d.Chosen), "")
}
