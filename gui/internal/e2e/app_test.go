//go:build linux

package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// An app is a program on a display, for a user with a home folder of their own.
// It can be closed and started again.
type app struct {
	*display
	program string
	home    string // also the working folder
	env     []string

	running *process // nil while closed
	window  string   // the X server's number for it
	ground  color.RGBA
}

// open starts Knightwalk for a new user. Tests that do so run side by side.
func open(t *testing.T, args ...string) *app {
	t.Helper()
	t.Parallel()
	a := newApp(t, knightwalk)
	a.start(args...)
	return a
}

func newApp(t testing.TB, p program) *app {
	t.Helper()
	a := &app{program: p.path(t), home: t.TempDir()}
	a.display = newDisplay(t)
	a.env = append(environment(a.home), "DISPLAY="+a.name, "FYNE_SCALE=1", "FYNE_THEME=dark")
	return a
}

// environment keeps a program away from the settings, the desktop and the other
// programs of whoever runs the tests.
func environment(home string) []string {
	return []string{
		"HOME=" + home, "XDG_CONFIG_HOME=" + filepath.Join(home, ".config"), "XDG_CACHE_HOME=" + shared,
		"DBUS_SESSION_BUS_ADDRESS=unix:path=" + filepath.Join(home, "no-bus"), "PATH=" + filepath.Join(home, "no-programs"),
		"LANG=C.UTF-8", "GORACE=halt_on_error=1 atexit_sleep_ms=0",
	}
}

// start returns when the window has been painted and has the keyboard.
func (a *app) start(args ...string) {
	a.t.Helper()
	a.launch(args...)
	a.await("the window to take the keyboard", func() bool {
		a.window = a.ask("xdotool", "getwindowfocus", "-f")
		return strings.HasSuffix(a.title(), "Knightwalk")
	})
}

// launch returns when a window has been painted.
func (a *app) launch(args ...string) {
	a.t.Helper()
	cmd := exec.Command(a.program, args...)
	cmd.Dir, cmd.Env = a.home, a.env
	a.running = startProcess(a.t, cmd)
	a.t.Cleanup(a.finish)
	a.await("the window to be painted", func() bool {
		a.ground = a.pixel(margin)
		return a.ground != color.RGBA{A: 0xff}
	})
}

// close closes the window as a user would.
func (a *app) close() {
	a.t.Helper()
	p := a.running
	a.press("alt+F4")
	a.await("the program to end", p.hasEnded)
	if a.running = nil; !p.cmd.ProcessState.Success() || p.output.String() != "" {
		a.t.Fatalf("the program ended with %v, and printed:\n%s", p.cmd.ProcessState, &p.output)
	}
	a.awaitNoWindow()
}

func (a *app) awaitNoWindow() {
	a.t.Helper()
	a.await("the window to go", func() bool { return a.pixel(margin) == color.RGBA{A: 0xff} })
}

// finish ends a program that is still running. Anything that it has printed,
// such as a panic or a race, fails the test.
func (a *app) finish() {
	p := a.running
	if p == nil {
		return
	}
	a.running = nil
	if a.t.Failed() {
		a.t.Log("the screen is in", a.keepScreen())
	}
	if !p.end(syscall.SIGTERM) {
		a.t.Error("the program did not end when asked to")
	}
	if p.output.String() != "" {
		a.t.Errorf("the program printed:\n%s", &p.output)
	}
}

// keepScreen saves the screen where it outlives the test.
func (a *app) keepScreen() string {
	file, err := os.CreateTemp("", "knightwalk-"+filepath.Base(a.t.Name())+"-*.png")
	if err != nil {
		return err.Error()
	}
	defer file.Close()
	if err := png.Encode(file, a.look(screen)); err != nil {
		return err.Error()
	}
	return file.Name()
}

// await waits for a condition, unless the program dies first.
func (a *app) await(what string, holds func() bool) {
	a.t.Helper()
	var held bool
	eventually(func() bool {
		died := a.running != nil && a.running.hasEnded()
		held = holds()
		return held || died
	})
	if !held {
		a.t.Fatalf("waited in vain for %s; the title is %q", what, a.title())
	}
}

func (a *app) title() string { return a.ask("xdotool", "getwindowname", a.window) }

// awaitTitle waits for the title that comes before the program's name.
func (a *app) awaitTitle(want string) {
	a.t.Helper()
	want += " – Knightwalk"
	a.await(fmt.Sprintf("the title %q", want), func() bool { return a.title() == want })
}

func (a *app) awaitClipboard(want string) {
	a.t.Helper()
	a.await(fmt.Sprintf("%q on the clipboard", want), func() bool { return a.clipboard() == want })
}

func (a *app) pixel(at image.Point) color.RGBA {
	return a.look(image.Rectangle{at, at.Add(image.Pt(1, 1))}).RGBAAt(at.X, at.Y)
}

func (a *app) inDialog() bool { return a.pixel(margin) != a.ground }

func (a *app) awaitDialog() {
	a.t.Helper()
	a.await("a dialog", a.inDialog)
}

func (a *app) awaitNoDialog() {
	a.t.Helper()
	a.await("the dialog to close", func() bool { return !a.inDialog() })
}

// changes does something, and waits for it to show in a part of the window.
func (a *app) changes(what string, part image.Rectangle, do func()) {
	a.t.Helper()
	before := a.look(part)
	do()
	a.await(what, func() bool { return !bytes.Equal(a.look(part).Pix, before.Pix) })
}

// awaitLook waits for a part of the window to look as it did.
func (a *app) awaitLook(what string, want *image.RGBA) {
	a.t.Helper()
	a.await(what, func() bool { return bytes.Equal(a.look(want.Rect).Pix, want.Pix) })
}

// run fills in the form and presses Enter.
func (a *app) run(size, moves, row, column string) {
	a.t.Helper()
	a.press("ctrl+l")
	a.write(size + "\t" + moves + "\t" + row + "\t" + column + "\n")
}

// paste pastes a whole problem.
func (a *app) paste(text string) {
	a.t.Helper()
	a.copy(text)
	a.press("ctrl+shift+v")
}

// writeFile answers the dialog of a key with a name, and returns what is written.
func (a *app) writeFile(key, name string) []byte {
	a.t.Helper()
	a.press(key)
	a.awaitDialog()
	a.write(name + "\n")
	var data []byte
	a.await("the file "+name, func() bool {
		var err error
		data, err = os.ReadFile(filepath.Join(a.home, name))
		return err == nil
	})
	a.awaitNoDialog()
	return data
}

func (a *app) export(name string) []byte {
	a.t.Helper()
	return a.writeFile("ctrl+e", name)
}
