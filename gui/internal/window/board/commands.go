package board

import (
	"fyne.io/fyne/v2"

	"knightwalk/gui/internal/window/menu"
)

// ZoomCommands returns the commands that zoom a board.
func ZoomCommands(b *Board) []menu.Command {
	zoom := func(label string, key fyne.KeyName, typed rune) menu.Command {
		return menu.Command{Label: label, Key: key, With: menu.Ctrl, Enabled: b.session.OnHeatmap, Run: func() { b.typed(typed) }}
	}
	return []menu.Command{zoom("Zoom in", fyne.KeyEqual, '+'), zoom("Zoom out", fyne.KeyMinus, '-'), zoom("Whole board", fyne.Key0, '0')}
}
