package state

import (
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"testing"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/picture/heatmap"
)

func fileHolding(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestPreferencesOfFormat1AreReadAndSurviveSaving(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the fixture's paths have no drive")
	}
	want := Preferences{
		Settings: Settings{
			Appearance: Dark, Scale: heatmap.Log, Values: heatmap.Fractions, LogCurve: true, Speed: 5, Loop: true, Still: true,
			Judge: 2, ExportFolder: "/slides", Recent: Recent{"/course/b.knightwalk", "/course/a.csv"},
		},
		Problem: engine.Problem{
			Rows: 6, Columns: 9, Moves: 12, Start: engine.Square{Row: 2, Column: 3}, Edge: engine.Wrap, Holes: []engine.Area{{}},
		},
		Width: 1000, Height: 700,
	}
	if got := LoadPreferences("testdata/preferences-1.json"); !got.equal(want) {
		t.Errorf("read %+v", got)
	}
	path := filepath.Join(t.TempDir(), "new", "preferences.json")
	if err := want.Save(t.Context(), path); err != nil {
		t.Fatal(err)
	}
	if got := LoadPreferences(path); !got.equal(want) {
		t.Errorf("read back %+v", got)
	}
}

func TestUnsavedPaintingsOfFormat1AreRead(t *testing.T) {
	at := func(i int) []engine.Area {
		return []engine.Area{{From: engine.Square{Row: i, Column: i}, To: engine.Square{Row: i, Column: i}}}
	}
	want := defaultPreferences()
	want.Stored, want.Unsaved = true, Paintings{engine.Classic(5, 4, 0, 0)}
	want.Problem.Targets, want.Unsaved[0].Holes = at(7), at(2)
	if got := LoadPreferences("testdata/preferences-1-unsaved.json"); !got.equal(want) {
		t.Errorf("read %+v", got)
	}
}

func TestDamagedPreferencesFallBackToTheDefaults(t *testing.T) {
	for _, text := range []string{
		"", "\x00\xff", "[]", "null", `{"format": 1, "loop": true`, `{"loop": true}`, `{"format": 2, "loop": true}`,
		`{"format": 1, "scale": 7, "values": "roman", "appearance": "pink", "judge": "nobody", "loop": "yes"}`,
		`{"format": 1, "speed": -1, "width": 3, "height": 700, "export_folder": "here", "recent": ["", "a", 5]}`,
		`{"format": 1, "speed": 1e300, "width": 1000, "height": 99999999}`,
		`{"format": 1, "problem": {"rows": 3, "columns": 3, "moves": 2, "start": [5, 0]}}`,
	} {
		if got := LoadPreferences(fileHolding(t, "p.json", text)); !got.equal(defaultPreferences()) {
			t.Errorf("%q gave %+v", text, got)
		}
	}
	if !LoadPreferences(fileHolding(t, "p.json", `{"format": 1, "scale": 7, "loop": true}`)).Settings.Loop {
		t.Error("one bad member lost a good one")
	}
}

func TestPreferencesAreKeptAfterAChangeAndAtTheEnd(t *testing.T) {
	s, path, width := drive(t, Settings{}, Opening()), filepath.Join(t.TempDir(), "p.json"), 900
	autosave := StartAutosave(s.Session, defaultPreferences(), path, func() (int, int) { return width, 600 })
	s.enter(3, 2, 0, 0)
	s.until("they are saved", func() bool { return LoadPreferences(path).Problem.Rows == 3 })
	s.ChangeSettings(func(all *Settings) { all.Loop = true })
	width = 1100
	s.Close()
	if err := autosave.Flush(); err != nil {
		t.Fatal(err)
	}
	if got := LoadPreferences(path); !got.Settings.Loop || got.Width != 1100 {
		t.Errorf("kept %+v", got)
	}
}

// A keptWindow is a session that keeps its preferences in a file.
type keptWindow struct {
	driven
	autosave *Autosave
}

func openKept(t *testing.T, path string) keptWindow {
	t.Helper()
	kept := LoadPreferences(path)
	s := drive(t, kept.Settings, kept.Problem)
	return keptWindow{s, StartAutosave(s.Session, kept, path, func() (int, int) { return kept.Width, kept.Height })}
}

// paint makes a hole, and returns the problem.
func (w keptWindow) paint(row, column int) engine.Problem {
	square := engine.Square{Row: row, Column: column}
	w.Editor.Revise(func(d *Draft) { d.Holes = append(d.Holes, engine.Area{From: square, To: square}) })
	return w.Result().Problem
}

func (w keptWindow) quit() {
	w.t.Helper()
	w.Close()
	if err := w.autosave.Flush(); err != nil {
		w.t.Fatal(err)
	}
}

func TestAnUntouchedWindowOverwritesNothing(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "p.json")
	first, second := openKept(t, path), openKept(t, path)
	painted := second.paint(3, 3)
	second.ChangeSettings(func(s *Settings) { s.Loop, s.Recent = true, Recent{filepath.Join(folder, "a")} })
	second.quit()
	before := LoadPreferences(path)
	first.quit()
	if got := LoadPreferences(path); !got.equal(before) || !got.Problem.Equal(painted) || got.Settings != second.Settings() {
		t.Errorf("kept %+v", got)
	}
}

func TestTwoWindowsKeepEachOthersChanges(t *testing.T) {
	folder := t.TempDir()
	path, a, b, old := filepath.Join(folder, "p.json"), filepath.Join(folder, "a"), filepath.Join(folder, "b"), filepath.Join(folder, "old")
	earlier := openKept(t, path)
	earlier.ChangeSettings(func(s *Settings) { s.Recent.Add(old) })
	earlier.quit()

	first, second := openKept(t, path), openKept(t, path)
	ones, twos := first.paint(1, 1), second.paint(2, 2)
	first.ChangeSettings(func(s *Settings) { s.Still, s.Recent = true, Recent{a} }) // the list cleared, and a file opened
	second.ChangeSettings(func(s *Settings) { s.Loop, s.Recent = true, Recent{b, old} })
	second.quit()
	first.quit()
	want := defaultPreferences()
	want.Problem, want.Unsaved, want.Settings = ones, Paintings{twos}, Settings{Still: true, Loop: true, Recent: Recent{a, b}}
	if got := LoadPreferences(path); !got.equal(want) {
		t.Errorf("kept %+v", got)
	}
}

func TestAPaintingOnShowOutlivesAnotherWindowsProblem(t *testing.T) {
	path := filepath.Join(t.TempDir(), "p.json")
	first := openKept(t, path)
	painted := first.paint(1, 1)
	first.until("it is saved", func() bool { return LoadPreferences(path).Problem.Equal(painted) })
	second := openKept(t, path)
	second.Editor.Revise(func(d *Draft) { d.Holes = nil })
	second.quit()
	first.quit()
	if got := LoadPreferences(path); !got.Problem.Equal(Opening()) || len(got.Unsaved) != 1 || !got.Unsaved[0].Equal(painted) {
		t.Errorf("kept %+v", got)
	}
}

func TestAReplacedPaintingIsKeptUntilItIsSaved(t *testing.T) {
	path, maze := filepath.Join(t.TempDir(), "p.json"), engine.Classic(5, 5, 0, 0)
	maze.Holes = []engine.Area{{From: engine.Square{Row: 2}, To: engine.Square{Row: 2, Column: 3}}}
	restart := func(w keptWindow, want ...engine.Problem) keptWindow {
		t.Helper()
		w.quit()
		if w = openKept(t, path); !slices.EqualFunc(w.Unsaved(), want, engine.Problem.Equal) {
			t.Fatalf("the unsaved paintings are %v, want %v", w.Unsaved(), want)
		}
		return w
	}
	w := openKept(t, path)
	w.paint(1, 1)
	painted := w.paint(2, 2)
	w = restart(w) // it is still on show
	w.OpenExample(Example{Saved: format.Saved{Problem: maze}})
	w = restart(w, painted)
	w.enter(5, 9, 0, 0) // which paints nothing
	w.Editor.Load(painted)
	w = restart(w, painted)
	w.MarkSaved(painted, path)
	w = restart(w)
	w.Editor.Load(maze)
	more := w.paint(4, 4)
	w.Editor.Load(Opening())
	w = restart(w, more)
	w.ForgetUnsaved()
	restart(w)
}

func TestPaintingsThatCannotBeKeptAreNamed(t *testing.T) {
	for _, path := range []string{"", filepath.Join(fileHolding(t, "no folder", ""), "p.json")} {
		w := openKept(t, path)
		w.enter(5, 5, 0, 0)
		if lost, _ := w.PaintingsAtRisk(); len(lost) > 0 {
			t.Errorf("with nothing painted, %v are at risk", lost)
		}
		replaced := w.paint(1, 1)
		w.Editor.Load(Opening())
		onShow := w.paint(2, 2)
		if lost, err := w.PaintingsAtRisk(); err == nil || !slices.EqualFunc(lost, Paintings{onShow, replaced}, engine.Problem.Equal) {
			t.Errorf("%v are at risk, because %v", lost, err)
		}
	}
}

func TestFileAddressesOnWindows(t *testing.T) {
	for typed, want := range map[string]string{
		"file:///C:/My%20files/a.csv": "C:/My files/a.csv", "file://localhost/c:/a": "c:/a", "file://C:/a": "C:/a", "file:///D:": "D:",
		"file://server/share/a": "//server/share/a", "file:////server/share/a": "//server/share/a",
	} {
		address, err := url.Parse(typed)
		if err != nil {
			t.Fatal(err)
		}
		if got := pathOfAddress(address, "windows"); got != want {
			t.Errorf("%s gave %s", typed, got)
		}
	}
}

func TestRecentFilesAreFewAndDistinct(t *testing.T) {
	var r Recent
	for _, n := range []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 5} {
		r.Add(strconv.Itoa(n))
	}
	if want := []string{"5", "9", "8", "7", "6", "4", "3", "2"}; !slices.Equal(r.Paths(), want) {
		t.Errorf("got %v", r)
	}
}

func TestTypedPaths(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("these paths have no drive")
	}
	t.Setenv("HOME", "/home/me")
	for typed, want := range map[string]string{
		"a.png": "/in/a.png", " ../a.png ": "/a.png", "/b/a b.png": "/b/a b.png", "~": "/home/me", "~/a.png": "/home/me/a.png",
		"~a.png": "/in/~a.png", `"/b/a b.png"`: "/b/a b.png", "file:///b/a%20b.png": "/b/a b.png", "50%.png": "/in/50%.png",
	} {
		if got := ResolvePath("/in", typed); got != want {
			t.Errorf("%q gave %q", typed, got)
		}
	}
	if short, other := ShortPath("/home/me/a"), ShortPath("/home/meg/a"); short != "~/a" || other != "/home/meg/a" {
		t.Errorf("shortened to %q and %q", short, other)
	}
}
