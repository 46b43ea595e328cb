package view

import (
	"fyne.io/fyne/v2"

	"knightwalk/gui/internal/control"
	"knightwalk/gui/internal/state"
)

// rules is the part of the form that is folded away under "More rules".
type rules struct{}

func newRules(fyne.Canvas, *state.Session) *rules { return &rules{} }

func (r *rules) content() fyne.CanvasObject { return control.Column(0) }
func (r *rules) commands() []command        { return nil }

// newToolStrip returns the choice of what a click on the board does.
func newToolStrip(*state.Session, *board) fyne.CanvasObject { return control.Column(0) }
