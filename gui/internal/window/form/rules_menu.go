package form

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/window/board"
	"knightwalk/gui/internal/window/menu"
	"knightwalk/gui/internal/window/state"
)

// Commands returns the Rules menu.
func (r *Rules) Commands() []menu.Command {
	return []menu.Command{
		{Label: "Show or hide more rules", Key: fyne.KeyK, With: menu.Ctrl, Run: r.toggleFold},
		{Label: "Piece", Items: r.pieceCommands},
		{Label: "Edge rule", Items: r.edgeCommands},
		{Label: "Holes and targets", Items: func() []menu.Command {
			return menu.Groups(r.paintCommands(state.HoleTool, fyne.KeyH), r.paintCommands(state.TargetTool, fyne.KeyT), board.ToolCommands(r.tools))
		}},
		{Label: "Back to the classic rules", Enabled: r.differ, Run: r.makeClassic},
	}
}

// toggleFold folds the rules, or unfolds them and takes the keyboard there.
func (r *Rules) toggleFold() {
	if r.tools.Show(!r.tools.Shown()); !r.tools.Shown() || r.session.Presenting() {
		return
	}
	r.canvas.Focus(r.piece)
}

func (r *Rules) pieceCommands() []menu.Command {
	var named []menu.Command
	for _, name := range engine.PieceNames() {
		if piece, err := engine.ParsePiece(name); err == nil {
			named = append(named, menu.Command{
				Label:   format.Sentence(name) + ": " + leapWords(piece),
				Run:     func() { r.setPiece(piece) },
				Checked: func() bool { return r.draft().Piece == piece },
			})
		}
	}
	return menu.Groups([]menu.Command{{Label: "Build a piece…", Run: func() { buildPiece(r.canvas, r.draft().Piece, r.setPiece) }}}, named)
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

func (r *Rules) edgeCommands() []menu.Command {
	commands := make([]menu.Command, len(edgeRules))
	for i, rule := range edgeRules {
		commands[i] = menu.Command{
			Label:   rule.name + ": " + rule.brief,
			Run:     func() { r.setEdge(engine.Edge(i)) },
			Checked: func() bool { return r.draft().Edge == engine.Edge(i) },
		}
	}
	return commands
}

func (r *Rules) paintCommands(tool state.Tool, key fyne.KeyName) []menu.Command {
	noun := tool.String()
	return []menu.Command{
		{
			Label: format.Sentence(noun) + " on the selected square", Key: key,
			Enabled: r.session.OnHeatmap, Run: func() { r.tools.Toggle(tool) },
		},
		{Label: "Type " + noun + "s…", Run: func() { r.askSquares(tool) }},
		{
			Label:   "Clear the " + noun + "s",
			Enabled: func() bool { return len(r.draft().Painted(tool)) > 0 }, Run: func() { r.clear(tool) },
		},
	}
}
