package view

import (
	"fyne.io/fyne/v2"

	"knightwalk/gui/internal/control"
	"knightwalk/gui/internal/state"
)

type methodPage struct{ body *control.Button }

func newMethodPage(*state.Session) *methodPage {
	return &methodPage{control.NewButton("", control.Quiet, func() {})}
}

func (p *methodPage) content() fyne.CanvasObject { return p.body }
func (p *methodPage) focus() control.Control     { return p.body }
func (p *methodPage) setShown(bool)              {}
