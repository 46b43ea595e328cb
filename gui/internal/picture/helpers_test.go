package picture

import (
	"image"
	"math"
	"testing"

	"knightwalk/engine"
)

func square(row, column int) engine.Square { return engine.Square{Row: row, Column: column} }

func only(row, column int) engine.Area {
	return engine.Area{From: square(row, column), To: square(row, column)}
}

func rectangular(rows, columns, moves int) engine.Problem {
	return engine.Problem{Rows: rows, Columns: columns, Moves: moves, Start: square(rows/2, columns/2)}
}

func advanced(tb testing.TB, start func(engine.Problem) (engine.Frame, error), p engine.Problem, move int) engine.Frame {
	tb.Helper()
	f, err := start(p)
	if err == nil {
		f, err = f.Advance(tb.Context(), move)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return f
}

func frameAt(tb testing.TB, p engine.Problem, move int) engine.Frame {
	tb.Helper()
	return advanced(tb, engine.Start, p, move)
}

// numbers returns a grid with value(row, column) on each square.
func numbers(tb testing.TB, rows, columns int, value func(row, column int) float64) *Numbers {
	tb.Helper()
	board, err := engine.NewBoard(rectangular(rows, columns, 0))
	if err != nil {
		tb.Fatal(err)
	}
	n := &Numbers{On: board, Values: make([]float64, rows*columns)}
	for i := range n.Values {
		n.Values[i] = value(i/columns, i%columns)
	}
	return n
}

// A sheet is a surface of pixels that also notes the text written on it.
type sheet struct {
	*Pixels
	img   *image.RGBA
	texts []written
}

type written struct {
	text  string
	box   Rect
	style Style
}

func newSheet(t *Theme, w, h, scale float64) *sheet {
	img := image.NewRGBA(image.Rect(0, 0, int(w*scale), int(h*scale)))
	s := &sheet{Pixels: NewPixels(img, scale), img: img}
	s.Rect(s.Bounds(), 0, t.Background)
	return s
}

func (s *sheet) Text(at Point, text string, style Style) {
	origin, height := style.origin(at, text), capHeight*style.Size
	s.texts = append(s.texts, written{text, Rect{origin.X, origin.Y - height, style.Width(text), height}, style})
	s.Pixels.Text(at, text, style)
}

func (s *sheet) colorAt(p Point) Color {
	return Color(s.img.RGBAAt(int(p.X*s.Scale()), int(p.Y*s.Scale())))
}

// pixelsOf returns the pixels that r covers.
func (s *sheet) pixelsOf(r Rect) image.Rectangle {
	at := func(x float64) int { return int(math.Round(x * s.Scale())) }
	return image.Rect(at(r.X), at(r.Y), at(r.Right()), at(r.Bottom()))
}

// textsIn returns the lines whose middle lies in r.
func (s *sheet) textsIn(r Rect) []string {
	var texts []string
	for _, w := range s.texts {
		if r.Contains(w.box.Center()) {
			texts = append(texts, w.text)
		}
	}
	return texts
}

// checkTexts reports text that leaves the sheet or runs into other text.
func (s *sheet) checkTexts(t *testing.T) {
	t.Helper()
	if len(s.texts) == 0 {
		t.Error("nothing was written")
	}
	for i, w := range s.texts {
		if w.box.keptIn(s.Bounds().Inset(-0.5, -0.5)) != w.box {
			t.Errorf("%q at %v leaves %v", w.text, w.box, s.Bounds())
		}
		for _, earlier := range s.texts[:i] {
			if w.box.overlaps(earlier.box) {
				t.Errorf("%q runs into %q at %v", w.text, earlier.text, w.box)
			}
		}
	}
}

func drawn(b *Board) (*sheet, Layout) {
	s := newSheet(b.Theme, 720, 580, 1)
	return s, b.Draw(s, s.Bounds())
}

// corner returns a point on a square that is clear of its value and its piece.
func corner(l Layout, s engine.Square) Point {
	r := l.Square(s)
	return Point{r.X + 0.15*r.W, r.Y + 0.2*r.H}
}
