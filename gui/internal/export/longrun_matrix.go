package export

import (
	"slices"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/picture/diagram"
	"knightwalk/gui/internal/picture/palette"
	"knightwalk/gui/internal/picture/surface"
)

// FirstEntry returns the first step of a matrix's start.
func FirstEntry(m *diagram.Matrix) diagram.Place {
	from := max(0, slices.Index(m.Squares, m.Board.Problem().Start))
	return diagram.Place{From: from, To: m.Filled(from)[0]}
}

// MatrixSentence goes with the picture of a matrix.
func MatrixSentence(m *diagram.Matrix) string {
	sentence := "The chance of one move from the row's square to the column's, coloured up to " + m.Peak().RatString() + "."
	if len(m.Board.Problem().Targets) > 0 {
		sentence += " A landing on a target ends the walk, so its row is for a start there."
	}
	return sentence
}

// MatrixView returns the view of a matrix, with one entry chosen. Its table is
// the whole matrix, as it is drawn.
func MatrixView(m *diagram.Matrix, chosen diagram.Place) View {
	entry := func(at diagram.Place) format.Number {
		chance, _ := m.At(at).Float64()
		return format.Number{Chance: engine.NewChance(chance, 0), Exact: m.At(at)}
	}
	v := View{
		Name: "transition matrix", Title: "Transition matrix", Subject: format.DescribeWalk(m.Board.Problem()), Sentence: MatrixSentence(m),
		Size: surface.Pt(960, 640), Header: []string{"from"},
		Question: format.WalkStatement(m.Board.Problem()) + " What is the chance that one move takes it from each square to each other?",
		Headline: headline("From "+m.Name(chosen.From)+" to "+m.Name(chosen.To), entry(chosen)),
	}
	v.Draw = func(s surface.Surface, r surface.Rect, theme *palette.Theme) {
		picture := diagram.MatrixPicture{Theme: theme, Matrix: m, Chosen: chosen}
		picture.Draw(s, r)
	}
	for to := range m.Columns() {
		v.Header = append(v.Header, m.Name(to))
	}
	for from := range m.Squares {
		row := []Cell{Words(m.Name(from))}
		for to := range m.Columns() {
			row = append(row, Number(entry(diagram.Place{From: from, To: to})))
		}
		v.Rows = append(v.Rows, row)
	}
	return v
}
