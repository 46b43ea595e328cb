package export

import (
	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/picture/chart"
	"knightwalk/gui/internal/picture/heatmap"
	"knightwalk/gui/internal/picture/palette"
	"knightwalk/gui/internal/picture/surface"
)

// BoardsView returns the view of some grids on one board, each under its title.
func BoardsView(name string, titles []string, grids []*heatmap.Numbers) View {
	p := grids[0].On.Problem()
	v := View{Name: name, Title: format.Sentence(name)}
	v.Draw = func(s surface.Surface, r surface.Rect, theme *palette.Theme) {
		for i, grid := range grids {
			w := r.W / float64(len(grids))
			(&heatmap.Board{Theme: theme, Grid: grid}).Draw(s, surface.Box(r.X+float64(i)*w, r.Y, w, r.H))
		}
	}
	if len(grids) == 1 {
		v.Rows = BoardRows(p, func(i int) Cell { return Real(grids[0].Values[i]) })
		return v
	}
	v.Header = append([]string{"row", "column"}, titles...)
	for i := range p.Rows * p.Columns {
		row := []Cell{Whole(i / p.Columns), Whole(i % p.Columns)}
		for _, grid := range grids {
			row = append(row, Real(grid.Values[i]))
		}
		v.Rows = append(v.Rows, row)
	}
	return v
}

// EndingView returns the view of the move on which a walk ends.
func EndingView(ending engine.Ending) View {
	v := View{Name: "move on which the walk ends", Title: "The move on which the walk ends", Header: []string{"move", "ends", "goes_on"}}
	v.Draw = func(s surface.Surface, r surface.Rect, theme *palette.Theme) {
		chart.EndingPlot(theme, ending).Draw(s, r)
	}
	for _, sample := range ending.Samples {
		v.Rows = append(v.Rows, []Cell{Whole(sample.Move), Number(format.Float(sample.Ends)), Number(format.Float(sample.OnBoard))})
	}
	return v
}
