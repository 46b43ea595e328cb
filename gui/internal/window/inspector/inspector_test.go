package inspector

import (
	"testing"

	"knightwalk/engine"
	"knightwalk/gui/internal/window/state"
	"knightwalk/gui/internal/window/windowtest"
)

func TestCancellingARunCutsItsHistoryShortToo(t *testing.T) {
	r := windowtest.NewLoop(t)
	session := r.Start(state.Opening())
	windowtest.NewApp(t, state.Light)
	history := New(session).history
	session.Editor.Load(engine.Classic(300, 100_000, 0, 0))
	session.Select(&engine.Square{})
	session.CancelWork()
	r.Until("the history is in", func() bool { return history.chances != nil })
	if got, recorded := len(history.chances)-1, session.Playback.Recording().Recorded(); got > recorded {
		t.Errorf("it went on to move %d, and the run stopped at %d", got, recorded)
	}
}
