package view

import (
	"fyne.io/fyne/v2"

	"knightwalk/gui/internal/control"
	"knightwalk/gui/internal/state"
)

type longRunPage struct{ body *control.Button }

func newLongRunPage(*state.Session) *longRunPage {
	return &longRunPage{control.NewButton("", control.Quiet, func() {})}
}

func (p *longRunPage) content() fyne.CanvasObject { return p.body }
func (p *longRunPage) focus() control.Control     { return p.body }
func (p *longRunPage) setShown(bool)              {}
