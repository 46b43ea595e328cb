package export

import (
	"math"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/picture/chart"
	"knightwalk/gui/internal/picture/heatmap"
	"knightwalk/gui/internal/picture/palette"
	"knightwalk/gui/internal/picture/surface"
	"knightwalk/gui/internal/result"
)

// mostPairSquares is the most squares for which a pair of boards has a table.
const mostPairSquares = 40_000

// SweepView returns a sweep's plot and its table, which has a row for each point.
func SweepView(c chart.Comparison) View {
	s := c.Sweep
	v := View{
		Name: "comparison", Title: s.Title(), Subject: s.Common(),
		Header: []string{"size", "moves", "piece", "edge", "value"},
		Draw:   func(on surface.Surface, r surface.Rect, theme *palette.Theme) { c.Draw(on, r, theme, 1.15) },
	}
	names := make([][3]Cell, len(s.Problems))
	for i, p := range s.Problems {
		names[i] = [3]Cell{Words(format.SizeText(p)), Words(p.Piece.String()), Words(p.Edge.String())}
		if p.Rows == p.Columns && p.Rows > 0 {
			names[i][0] = Whole(p.Rows)
		}
	}
	for _, point := range s.Points {
		name, moves, value := names[point.Problem], Whole(point.Moves), Number(point.Value)
		if s.Choices.Of != result.OfAnswer && s.Choices.Moves == "" {
			moves = Cell{}
		}
		if point.Infinite {
			value = Real(math.Inf(1))
		}
		v.Rows = append(v.Rows, []Cell{name[0], moves, name[1], name[2], value})
	}
	return v
}

// PairView returns two boards side by side, and a table of their squares.
func PairView(pair *heatmap.Pair) View {
	names := pair.Names()
	v := View{
		Name: "side by side", Title: "After " + format.Count(pair.Frames[0].Move(), "move"), Subject: names[0] + " beside " + names[1],
		Header: []string{"row", "column", "pinned", "present"}, Size: surface.Pt(960, 500),
		Draw: func(on surface.Surface, r surface.Rect, theme *palette.Theme) { pair.Draw(on, r, theme, 1) },
	}
	first, second := pair.Frames[0].Board().Problem(), pair.Frames[1].Board().Problem()
	rows, columns := max(first.Rows, second.Rows), max(first.Columns, second.Columns)
	for i := 0; i < rows*columns && rows*columns <= mostPairSquares; i++ {
		square := engine.Square{Row: i / columns, Column: i % columns}
		row := []Cell{Whole(square.Row), Whole(square.Column), {}, {}}
		for j, frame := range pair.Frames {
			if frame.Board().Problem().Contains(square) {
				row[2+j] = Number(frame.Value(square))
			}
		}
		v.Rows = append(v.Rows, row)
	}
	return v
}
