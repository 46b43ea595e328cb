package view

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"knightwalk/gui/internal/batch"
	"knightwalk/gui/internal/notation"
	"knightwalk/gui/internal/state"
	"knightwalk/gui/internal/window/control"
)

// A problemList shows the problems of a text that holds several.
type problemList struct {
	*fyne.Container
	canvas  fyne.Canvas
	rows    *control.List
	arrival *state.Arrival
	solved  int // how many rows had answers when it was last drawn
	columns []problemColumn

	concealed bool
}

// A problemColumn is a column of the list. Its cell is given a row that may
// hold only the case so far.
type problemColumn struct {
	control.ListColumn
	tells bool // it gives an answer away
	cell  func(row batch.Row, solved bool) control.Cell
}

func newProblemList(c fyne.Canvas, intake *state.Intake) *problemList {
	l := &problemList{canvas: c}
	l.rows = control.NewList(l.cells, intake.Choose, func(row int) {
		if intake.Choose(row); l.arrival.Cases[row].Output != nil {
			intake.OnOutput(*l.arrival.Cases[row].Output)
		}
	})
	l.Container = container.New(l, l.rows)
	return l
}

// MinSize asks for more rows in a higher window, and leaves most of it to the board.
func (l *problemList) MinSize([]fyne.CanvasObject) fyne.Size {
	rows := max(3, int(l.canvas.Size().Height-480)/50)
	if l.arrival != nil && l.arrival.Bare {
		rows-- // the choice of judge takes its place
	}
	if l.arrival != nil {
		rows = min(rows, len(l.arrival.Cases))
	}
	return fyne.NewSize(0, float32(rows+1)*control.ListRowHeight+4)
}

func (l *problemList) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	l.rows.Resize(size.SubtractWidthHeight(0, 4))
}

// show brings the list up to date, and reports whether the arrival is new to it.
func (l *problemList) show(a *state.Arrival, concealed bool) bool {
	fresh := a != l.arrival
	if fresh {
		l.arrival, l.columns = a, problemColumns(a.Cases)
		headings := make([]control.ListColumn, len(l.columns))
		for i, column := range l.columns {
			headings[i] = column.ListColumn
		}
		l.rows.Reset(len(a.Cases), headings...)
	}
	control.SetVisible(l.Container, a.IsList())
	l.rows.SetChosen(a.Chosen)
	if l.solved != len(a.Rows) || l.concealed != concealed {
		l.solved, l.concealed = len(a.Rows), concealed
		l.rows.Refresh()
	}
	return fresh
}

func (l *problemList) cells(i int) []control.Cell {
	row, solved := batch.Row{Case: l.arrival.Cases[i]}, i < len(l.arrival.Rows)
	if solved {
		row = l.arrival.Rows[i]
	}
	cells := make([]control.Cell, len(l.columns))
	for at, column := range l.columns {
		if cells[at] = column.cell(row, solved); column.tells && l.concealed {
			cells[at] = control.Cell{Text: "?", Color: control.ColorMuted}
		}
	}
	return cells
}

// problemColumns returns the columns for which the cases have something to show.
func problemColumns(cases []notation.Case) []problemColumn {
	if len(cases) == 0 {
		return nil
	}
	var columns []problemColumn
	add := func(title string, share float32, cell func(batch.Row, bool) control.Cell) {
		const asking = 2 // the columns before the answer
		columns = append(columns, problemColumn{control.ListColumn{Title: title, Share: share}, len(columns) >= asking, cell})
	}
	add("Line", 1.4+0.2*float32(len(notation.Grouped(cases[len(cases)-1].Line))), func(r batch.Row, _ bool) control.Cell {
		return control.Cell{Text: notation.Grouped(r.Case.Line), Color: control.ColorMuted}
	})
	add("Problem", 7.5, func(r batch.Row, _ bool) control.Cell { return control.Cell{Text: notation.Describe(r.Case.Problem)} })
	add("Answer", 4, func(r batch.Row, solved bool) control.Cell {
		if !solved {
			return control.Cell{Text: "…", Color: control.ColorMuted}
		}
		return control.Cell{Text: r.Answer.Decimal(shownDigits).String()}
	})
	if !slices.ContainsFunc(cases, func(c notation.Case) bool { return c.Expected != nil }) {
		return columns
	}
	add("Expected", 3.3, func(r batch.Row, _ bool) control.Cell { return claimCell(r.Case.Expected, r.Expected) })
	if slices.ContainsFunc(cases, func(c notation.Case) bool { return c.Output != nil }) {
		add("Your output", 3.3, func(r batch.Row, _ bool) control.Cell { return claimCell(r.Case.Output, r.Output) })
	}
	add("Verdict", 2.3, func(r batch.Row, _ bool) control.Cell {
		return control.Cell{Text: notation.Sentence(r.Verdict().String()), Color: verdictColor(r.Verdict())}
	})
	return columns
}

func claimCell(claim *notation.Claim, verdict batch.Verdict) control.Cell {
	if claim == nil {
		return control.Cell{}
	}
	cell := control.Cell{Text: fmt.Sprintf("%.60s", claim)}
	if verdict == batch.Differs {
		cell.Color = theme.ColorNameError
	}
	return cell
}

// listVerdict sums up how far the list has been solved, and with what outcome.
func listVerdict(a *state.Arrival) (string, fyne.ThemeColorName) {
	switch {
	case !a.Solved():
		return fmt.Sprintf("Solved %s of %s…", notation.Grouped(len(a.Rows)), notation.Grouped(len(a.Cases))), control.ColorMuted
	case a.Differ > 0:
		first := slices.IndexFunc(a.Rows, func(r batch.Row) bool { return r.Verdict() == batch.Differs })
		return fmt.Sprintf("The given answer is wrong for %s, first on line %s.",
			notation.Count(a.Differ, "problem"), notation.Grouped(a.Cases[first].Line)), theme.ColorNameError
	case slices.ContainsFunc(a.Rows, func(r batch.Row) bool { return r.Verdict() == batch.Right }):
		return "Every answer that the text gives is right.", theme.ColorNameSuccess
	}
	return "", control.ColorMuted
}
