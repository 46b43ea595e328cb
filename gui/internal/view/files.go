package view

import (
	"fyne.io/fyne/v2"

	"knightwalk/gui/internal/control"
	"knightwalk/gui/internal/state"
)

// files opens, saves and pastes problems.
type files struct{}

func newFiles(fyne.Window, *state.Session, *toast, *checker) *files { return &files{} }

// content is what goes above the views: how a text was read.
func (f *files) content() fyne.CanvasObject {
	c := control.Column(0)
	c.Hide()
	return c
}
func (f *files) open(string)              {}
func (f *files) pasteInField(string) bool { return false }
func (f *files) fileCommands() []command  { return nil }
func (f *files) editCommands() []command  { return nil }
