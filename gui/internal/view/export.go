package view

import (
	"fyne.io/fyne/v2"

	"knightwalk/gui/internal/state"
)

// exporter is the export dialog, and the ways to copy a result.
type exporter struct{}

func newExporter(fyne.Window, *state.Session, *clipboard) *exporter { return &exporter{} }

func (e *exporter) open()                   {}
func (e *exporter) fileCommands() []command { return nil }
func (e *exporter) copyCommands() []command { return nil }
