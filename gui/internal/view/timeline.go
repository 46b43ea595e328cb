package view

import (
	"fyne.io/fyne/v2"
	"knightwalk/gui/internal/control"
	"knightwalk/gui/internal/state"
)

func newTimeline(*state.Session) fyne.CanvasObject { return control.Column(0) }
