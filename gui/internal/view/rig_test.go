package view

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"knightwalk/engine"
	"knightwalk/gui/internal/state"
)

// A windowRig is the whole window under Fyne's test driver.
type windowRig struct {
	*Window
	t      *testing.T
	posted chan func()
}

func newWindowRig(t *testing.T, p engine.Problem) windowRig {
	t.Helper()
	r := windowRig{t: t, posted: make(chan func(), 1<<16)}
	session := state.New(func(f func()) { r.posted <- f }, state.Settings{Still: true}, p)
	t.Cleanup(session.Close)
	r.Window = Open(test.NewTempApp(t), session)
	r.window.Resize(fyne.NewSize(900, 570))
	r.settle()
	return r
}

func (r windowRig) until(what string, holds func() bool) {
	r.t.Helper()
	for !holds() {
		select {
		case f := <-r.posted:
			f()
		case <-time.After(time.Minute):
			r.t.Fatal("gave up waiting until", what)
		}
	}
}

// settle waits for the answer, and for the scene of the move on show.
func (r windowRig) settle() {
	r.t.Helper()
	r.until("the window has settled", func() bool {
		play := r.session.Playback
		return !r.session.Result().Working() && play.Scene().Now.Frame.Move() == play.Move()
	})
}

func (r windowRig) press(keys ...fyne.KeyName) {
	c := r.window.Canvas()
	for _, key := range keys {
		switch event := (&fyne.KeyEvent{Name: key}); {
		case key == fyne.KeyTab:
			c.FocusNext()
		case c.Focused() != nil:
			c.Focused().TypedKey(event)
		default:
			c.OnTypedKey()(event)
		}
	}
}

// fill types into one field after another.
func (r windowRig) fill(texts ...string) {
	r.focusForm()
	for i, text := range texts {
		if i > 0 {
			r.press(fyne.KeyTab)
		}
		test.Type(r.window.Canvas().Focused(), text)
	}
}
