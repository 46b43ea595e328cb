package view

import (
	"fyne.io/fyne/v2"

	"knightwalk/engine"
	"knightwalk/gui/internal/control"
	"knightwalk/gui/internal/state"
)

// newExamples returns the button that offers problems to try.
func newExamples(c fyne.Canvas, session *state.Session) fyne.CanvasObject {
	return control.NewMenuButton("Examples", control.Link, func() []*fyne.MenuItem {
		return menuItems(exampleCommands(c, session)[0].items())
	})
}

func exampleCommands(_ fyne.Canvas, session *state.Session) []command {
	example := func(label string, p engine.Problem) command {
		return command{label: label, run: func() { session.Editor.Load(p) }}
	}
	return []command{{label: "Examples", items: func() []command {
		return []command{
			example("LeetCode 688: 3×3, 2 moves", engine.Classic(3, 2, 0, 0)),
			example("A chessboard from its corner", state.Opening()),
			example("25×25, 100 moves", engine.Classic(25, 100, 12, 12)),
		}
	}}}
}
