package view

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"knightwalk/engine"
	"knightwalk/gui/internal/state"
	"knightwalk/gui/internal/window/control"
)

// A loop makes the test a session's goroutine.
type loop struct {
	t      *testing.T
	posted chan func()
}

func newLoop(t *testing.T) loop { return loop{t, make(chan func(), 1<<16)} }

// start returns a session that lasts as long as the test, and does not autoplay.
func (l loop) start(p engine.Problem) *state.Session {
	session := state.New(func(f func()) { l.posted <- f }, state.Settings{Still: true}, p)
	l.t.Cleanup(session.Close)
	return session
}

// until runs what the workers post until a condition holds.
func (l loop) until(what string, holds func() bool) {
	l.t.Helper()
	for !holds() {
		select {
		case f := <-l.posted:
			f()
		case <-time.After(time.Minute):
			l.t.Fatal("gave up waiting until", what)
		}
	}
}

// A keyboard types into whatever has the focus on a canvas.
type keyboard struct{ on fyne.Canvas }

func (k keyboard) press(keys ...fyne.KeyName) {
	for _, key := range keys {
		switch event := (&fyne.KeyEvent{Name: key}); {
		case key == fyne.KeyTab:
			k.on.FocusNext()
		case k.on.Focused() != nil:
			k.on.Focused().TypedKey(event)
		default:
			k.on.OnTypedKey()(event)
		}
	}
}

// enter types a text, and presses Enter.
func (k keyboard) enter(text string) {
	for _, letter := range text {
		k.on.Focused().TypedRune(letter)
	}
	k.press(fyne.KeyReturn)
}

// A windowRig is the whole window under Fyne's test driver.
type windowRig struct {
	*Window
	loop
	keyboard
}

func newWindowRig(t *testing.T, p engine.Problem) windowRig {
	t.Helper()
	r := windowRig{loop: newLoop(t)}
	r.Window = Open(test.NewTempApp(t), r.start(p))
	r.on = r.window.Canvas()
	r.window.Resize(fyne.NewSize(900, 570))
	r.settle()
	return r
}

// settle waits for the answer, and for the scene of the move on show.
func (r windowRig) settle() {
	r.t.Helper()
	r.until("the window has settled", func() bool {
		play := r.session.Playback
		return !r.session.Result().Working() && play.Scene().Now.Move() == play.Move()
	})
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

// dress returns an app under Fyne's test driver, in one of our themes.
func dress(t *testing.T, appearance state.Appearance) fyne.App {
	t.Helper()
	app := test.NewTempApp(t)
	app.Settings().SetTheme(newTheme(appearance))
	return app
}

// wordsOn returns the text of every label on show in a container, a line each.
func wordsOn(c *fyne.Container) string {
	var words strings.Builder
	for _, o := range c.Objects {
		if !o.Visible() {
			continue
		}
		switch o := o.(type) {
		case *control.Label:
			words.WriteString(o.Text() + "\n")
		case *fyne.Container:
			words.WriteString(wordsOn(o))
		}
	}
	return words.String()
}
