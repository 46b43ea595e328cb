package figure

import (
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/picture/surface"
)

// A Working leads from the first board to the answer.
type Working struct {
	Method string // how a square is worked out
	Sums   []Sum
	Total  string // how the squares give the answer
}

// A Sum is the arithmetic behind one square.
type Sum struct{ Square, Text string }

// Sizes of the working's type, in units.
const (
	workingSize = 15
	leastSum    = 9.5
)

func (f *Figure) drawWorking(s surface.Surface, r surface.Rect) {
	const gap = 10
	w, style := f.Working, surface.Style{Size: workingSize, Color: f.Theme.Text}
	bold := style
	if bold.Bold = true; len(bold.Wrap(w.Total, r.W)) > 2 {
		bold.Size = 12
	}
	_, r = r.SplitTop(gap)
	_, r = r.SplitTop(surface.Paragraph(s, r, w.Method, style) + gap)
	r.H -= gap + bold.Leading()*float64(len(bold.Wrap(w.Total, r.W)))

	table := w.table(r, style)
	for table.shown < len(w.Sums) && style.Size > leastSum {
		style.Size -= 0.5
		table = w.table(r, style)
	}
	bottom := r.Y
	for _, cell := range table.cells {
		s.Text(cell.at, cell.text, cell.style)
		bottom = max(bottom, cell.at.Y+style.Size)
	}
	surface.Paragraph(s, surface.Box(r.X, bottom+gap/2, r.W, 0), w.Total, bold)
}

// A table is the sums in columns, as many as fit.
type table struct {
	cells []cell
	shown int
}

type cell struct {
	at    surface.Point
	text  string
	style surface.Style
}

func (w *Working) table(r surface.Rect, style surface.Style) (t table) {
	const gutter, mostColumns = 24, 3
	label, leading := style, 1.3*style.Size
	label.Bold = true
	var indent, widest float64
	for _, sum := range w.Sums {
		indent, widest = max(indent, label.Width(sum.Square+"  ")), max(widest, style.Width(sum.Text))
	}
	columns := surface.Clamp(int((r.W+gutter)/(indent+widest+gutter)), 1, mostColumns)
	width, y := (r.W+gutter)/float64(columns), r.Y+leading/2
	for i, sum := range w.Sums {
		x, lines := r.X+float64(i%columns)*width, style.Wrap(sum.Text, width-gutter-indent+0.01)
		if y+leading*(float64(len(lines))+0.5) > r.Bottom() && i%columns == 0 {
			more := "… and " + format.Count(len(w.Sums)-i, "more square") + ", in the same way."
			t.cells = append(t.cells, cell{surface.Pt(x, y), more, style})
			break
		}
		t.cells = append(t.cells, cell{surface.Pt(x, y), sum.Square, label})
		for j, text := range lines {
			t.cells = append(t.cells, cell{surface.Pt(x+indent, y+float64(j)*leading), text, style})
		}
		if t.shown++; t.shown%columns == 0 {
			y += leading * float64(len(lines))
		}
	}
	return t
}
