package board

import (
	"knightwalk/gui/internal/export"
	"knightwalk/gui/internal/format"
)

// Export returns what is on show: the walk, at the timeline's move.
func (h *Page) Export() (export.View, error) {
	return export.View{Name: "grid of move " + format.Grouped(h.session.Playback.Move()), Walk: true}, nil
}
