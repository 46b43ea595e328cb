package export

import (
	"math"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/lesson/area"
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
		if p.Rows == p.Columns && !p.Endless {
			names[i][0] = Whole(p.Rows)
		}
	}
	for _, point := range s.Points {
		name, moves, value := names[point.Problem], Whole(point.Moves), Number(point.Value)
		if s.Choices.Of != result.OfAnswer && s.Choices.Moves == "" {
			moves = Cell{}
		}
		value.paths = s.Choices.Of == result.OfAnswer && s.Choices.Exact && s.Problems[point.Problem].CheckPaths() == nil
		if point.Infinite {
			value = Real(math.Inf(1))
			value.exact = s.Choices.Exact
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
	var boards [2]engine.Area
	for i, p := range pair.Problems {
		boards[i] = engine.Area{From: p.FromFinite(engine.Square{}), To: p.FromFinite(area.Board(p.Finite()).To)}
	}
	both := area.Hull(boards[0], boards[1])
	if area.Height(both)*area.Width(both) > mostPairSquares {
		return v
	}
	for square := range area.Squares(both) {
		row := []Cell{Whole(square.Row), Whole(square.Column), {}, {}}
		for j, p := range pair.Problems {
			if p.Contains(square) {
				row[2+j] = Number(pair.Frames[j].Value(p.ToFinite(square)))
			}
		}
		v.Rows = append(v.Rows, row)
	}
	return v
}
