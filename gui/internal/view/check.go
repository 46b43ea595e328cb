package view

import (
	"fyne.io/fyne/v2"

	"knightwalk/gui/internal/notation"
	"knightwalk/gui/internal/state"
)

// checker is the dialog "Check my answer".
type checker struct{}

func newChecker(fyne.Canvas, *state.Session) *checker { return &checker{} }

func (c *checker) open() {}

// openOn opens the dialog on what a learner's program gave for the problem on show.
func (c *checker) openOn(notation.Claim) {}
func (c *checker) commands() []command   { return nil }
