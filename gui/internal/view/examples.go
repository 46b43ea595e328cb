package view

import (
	"fyne.io/fyne/v2"

	"knightwalk/gui/internal/state"
	"knightwalk/gui/internal/window/control"
)

// newExamples returns the button that offers problems to try.
func newExamples(c fyne.Canvas, session *state.Session) fyne.CanvasObject {
	return control.NewMenuButton("Examples", control.Link, func() []*fyne.MenuItem { return menuItems(exampleList(c, session)) })
}

func exampleCommands(c fyne.Canvas, session *state.Session) []command {
	list := exampleList(c, session)
	return []command{{label: "Examples", items: func() []command { return list }}}
}

// exampleList returns the command for the gallery, and one for each example.
func exampleList(c fyne.Canvas, session *state.Session) []command {
	examples, err := state.Examples()
	if err != nil {
		return []command{{label: "Gallery…", run: func() { control.Tell(c, "The examples cannot be read", sentenceOf(err)) }}}
	}
	list := []command{{label: "Gallery…", key: fyne.KeyG, with: ctrl, run: func() { showGallery(c, session, examples) }}, {}}
	for _, e := range examples {
		list = append(list, command{label: e.Title, run: func() { session.OpenExample(e) }})
	}
	return list
}
