package view

import (
	"testing"

	"knightwalk/engine"
	"knightwalk/gui/internal/state"
)

func TestCancellingARunCutsItsHistoryShortToo(t *testing.T) {
	r := newWindowRig(t, state.Opening())
	history := r.inspector.history
	r.session.Editor.Load(engine.Classic(300, 100_000, 0, 0))
	r.session.Select(&engine.Square{})
	r.session.CancelWork()
	r.until("the history is in", func() bool { return history.chances != nil })
	if got, recorded := len(history.chances)-1, r.session.Playback.Tape().Recorded(); got > recorded {
		t.Errorf("it went on to move %d, and the run stopped at %d", got, recorded)
	}
}
