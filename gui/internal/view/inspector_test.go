package view

import (
	"testing"

	"knightwalk/engine"
	"knightwalk/gui/internal/state"
)

func TestCancellingARunCutsItsHistoryShortToo(t *testing.T) {
	r := newLoop(t)
	session := r.start(state.Opening())
	dress(t, state.Light)
	history := newInspector(session).history
	session.Editor.Load(engine.Classic(300, 100_000, 0, 0))
	session.Select(&engine.Square{})
	session.CancelWork()
	r.until("the history is in", func() bool { return history.chances != nil })
	if got, recorded := len(history.chances)-1, session.Playback.Tape().Recorded(); got > recorded {
		t.Errorf("it went on to move %d, and the run stopped at %d", got, recorded)
	}
}
