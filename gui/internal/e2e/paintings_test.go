//go:build linux

package e2e

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func (a *app) paintAHole() {
	a.t.Helper()
	a.awaitAnswer(opening)
	a.clickOn("More rules", "Hole")
	a.click(a.findBoard().middleOf(square{3, 3}))
	a.awaitRules("1 hole")
}

func TestAReplacedPaintingComesBackFromOpenRecent(t *testing.T) {
	a := open(t)
	a.paintAHole()
	a.paste("3 2 0 0")
	a.awaitTitle("3×3, 2 moves from (0,0): 0.0625")
	a.close()

	a.start()
	a.clickOn("File", "Open recent", "Unsaved: 8×8, 10 moves from (0,0), 1 hole")
	a.awaitRules("1 hole")
}

func TestQuittingAsksIfAPaintingCannotBeKept(t *testing.T) {
	t.Parallel()
	a := newApp(t, knightwalk)
	// A file in the folder's place stops even root, whom permissions do not.
	if err := os.CopyFS(a.home, fstest.MapFS{".config/knightwalk": {}}); err != nil {
		t.Fatal(err)
	}
	a.start()
	a.paintAHole()
	a.press("alt+F4")
	a.find("Quit anyway")
	a.press("Escape")
	a.awaitNoDialog()

	a.press("ctrl+q")
	a.find("Quit anyway")
	if saved := a.writeFile("Return", "mine.knightwalk"); !strings.Contains(string(saved), `"holes": [[3, 3]]`) {
		t.Errorf("saved %s", saved)
	}
	a.press("ctrl+q")
	a.await("the program to end", a.running.hasEnded)
	if printed := a.running.output.String(); !strings.Contains(printed, "the settings were not kept") {
		t.Errorf("the program printed %q", printed)
	}
	a.running = nil
}
