//go:build linux

package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

func TestFirstWindowFitsASmallScreen(t *testing.T) {
	t.Parallel()
	a := newApp(t, knightwalk)
	a.env = append(a.env, "FYNE_SCALE=1.2") // which leaves 1067×667 units
	a.execute()
	a.awaitKeyboard()
	a.awaitAnswer(opening)
	var at, size image.Point
	var window, number int
	geometry := a.ask("xdotool", "getwindowgeometry", "--shell", a.window)
	if _, err := fmt.Sscanf(geometry, "WINDOW=%d\nX=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d\nSCREEN=%d", &window, &at.X, &at.Y, &size.X, &size.Y, &number); err != nil {
		t.Fatal(err)
	}
	if size.X >= screen.Dx() || size.Y >= screen.Dy() {
		t.Errorf("the window is %v on a screen of %v, with no room for its frame", size, screen.Size())
	}
}

func TestNoCacheFolderIsNoError(t *testing.T) {
	t.Parallel()
	a := newApp(t, knightwalk)
	a.env = append(a.env, "XDG_CACHE_HOME="+filepath.Join(a.home, ".cache"))
	a.start()
	a.close() // which fails if anything was printed
}

// Weston runs in a window of the test's display, which gives it keys and a screen.
func TestPresentingOnWaylandEndsAtTheSizeItBegan(t *testing.T) {
	t.Parallel()
	a, wayland := newApp(t, knightwalk), "XDG_RUNTIME_DIR="+t.TempDir()
	weston := a.command(context.Background(), "weston", "--backend=x11-backend.so", "--use-pixman", "--no-config", "--socket=w",
		fmt.Sprint("--width=", screen.Dx()), fmt.Sprint("--height=", screen.Dy()))
	weston.Env = append(weston.Env, wayland)
	startProcess(t, weston)
	a.await("Weston's desktop", func() bool { return a.isBright(screen) })

	preferences := filepath.Join(a.home, ".config", "knightwalk", "preferences.json")
	if err := os.CopyFS(filepath.Dir(preferences), fstest.MapFS{
		"preferences.json": {Data: []byte(`{"format": 1, "width": 1000, "height": 640, "still": true}`)},
	}); err != nil {
		t.Fatal(err)
	}
	a.env = append(a.env, wayland, "WAYLAND_DISPLAY=w", "DISPLAY=")
	a.execute()
	span := func() image.Point { return a.find("Loop").Min.Sub(a.find("Board size").Min) }
	before := span()
	a.press("F5")
	a.await("the whole screen", func() bool { return a.find("Loop").Min.Y-a.find("File").Min.Y > 640 })
	a.awaitStill(moment)
	a.press("Escape")
	a.await("the window to be laid out as before", func() bool { return span() == before })
	a.press("ctrl+q")
	a.await("the program to end", a.running.hasEnded)

	var kept struct{ Width, Height int }
	if err := json.Unmarshal([]byte(readText(t, preferences)), &kept); err != nil || kept.Width != 1000 || kept.Height != 640 {
		t.Errorf("kept the size %v (%v), want 1000×640", kept, err)
	}
}
