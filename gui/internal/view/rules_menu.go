package view

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"knightwalk/engine"
	"knightwalk/gui/internal/notation"
	"knightwalk/gui/internal/state"
)

func (r *rules) commands() []command {
	return []command{
		{label: "Show or hide more rules", key: fyne.KeyK, with: ctrl, run: r.toggleFold},
		{label: "Piece", items: r.pieceCommands},
		{label: "Edge rule", items: r.edgeCommands},
		{label: "Holes and targets", items: func() []command {
			return groups(r.paintCommands(state.HoleTool, fyne.KeyH), r.paintCommands(state.TargetTool, fyne.KeyT), toolCommands(r.tools))
		}},
		{label: "Back to the classic rules", enabled: r.differ, run: r.makeClassic},
	}
}

// toggleFold folds the rules, or unfolds them and takes the keyboard there.
func (r *rules) toggleFold() {
	if r.tools.Show(!r.tools.Shown()); !r.tools.Shown() || r.session.Presenting() {
		return
	}
	if r.canvas.Size().Width < roomForBoth {
		r.session.Select(nil) // the inspector has the sidebar's place
	}
	r.canvas.Focus(r.piece)
}

func (r *rules) pieceCommands() []command {
	var named []command
	for _, name := range engine.PieceNames() {
		if piece, err := engine.ParsePiece(name); err == nil {
			named = append(named, command{
				label:   notation.Sentence(name) + ": " + leapWords(piece),
				run:     func() { r.setPiece(piece) },
				checked: func() bool { return r.draft().Piece == piece },
			})
		}
	}
	return groups([]command{{label: "Build a piece…", run: func() { buildPiece(r.canvas, r.draft().Piece, r.setPiece) }}}, named)
}

// leapWords gives a piece's leaps without their mirror images: "0,1 and 1,1".
func leapWords(piece engine.Piece) string {
	var words []string
	for _, leap := range piece.Leaps() {
		if leap.Rows >= 0 && leap.Rows <= leap.Columns {
			words = append(words, fmt.Sprintf("%d,%d", leap.Rows, leap.Columns))
		}
	}
	return strings.Join(words, " and ")
}

func (r *rules) edgeCommands() []command {
	commands := make([]command, len(edgeRules))
	for i, rule := range edgeRules {
		commands[i] = command{
			label:   rule.name + ": " + rule.brief,
			run:     func() { r.setEdge(engine.Edge(i)) },
			checked: func() bool { return r.draft().Edge == engine.Edge(i) },
		}
	}
	return commands
}

func (r *rules) paintCommands(tool state.Tool, key fyne.KeyName) []command {
	noun := tool.String()
	return []command{
		{
			label: notation.Sentence(noun) + " on the selected square", key: key,
			enabled: r.session.OnHeatmap, run: func() { r.tools.Toggle(tool) },
		},
		{label: "Type " + noun + "s…", run: func() { r.askSquares(tool) }},
		{
			label:   "Clear the " + noun + "s",
			enabled: func() bool { return len(r.draft().Painted(tool)) > 0 }, run: func() { r.clear(tool) },
		},
	}
}
