package view

import (
	"fyne.io/fyne/v2"

	"knightwalk/gui/internal/control"
	"knightwalk/gui/internal/picture"
	"knightwalk/gui/internal/state"
)

// inspector says why the selected square holds what it does.
type inspector struct{}

func newInspector(*state.Session) *inspector { return &inspector{} }

func (i *inspector) content() fyne.CanvasObject { return control.Panel(control.Column(0)) }
func (i *inspector) commands() []command        { return nil }

// inspectorArrows returns the arrows to draw on the heatmap.
func inspectorArrows(*state.Session) []picture.Arrow { return nil }
