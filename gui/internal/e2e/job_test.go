//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"
)

// opening is the problem of a first start.
var opening = classic(8, 10, 0, 0)

func TestTypeReadAndExport(t *testing.T) {
	a := open(t)
	a.awaitAnswer(opening)
	a.write("3\t2\t0\t0\n")
	a.awaitTitle("3×3, 2 moves from (0,0): 0.0625")
	a.press("ctrl+shift+c")
	a.awaitClipboard("0.0625")

	a.press("Escape", "End")
	var file struct {
		Answer struct{ Value float64 }
		Grid   [][]float64
	}
	if err := json.Unmarshal(a.export("answer.json"), &file); err != nil {
		t.Fatal(err)
	}
	grid := [][]float64{{1.0 / 32, 0, 1.0 / 64}, {0, 0, 0}, {1.0 / 64, 0, 0}}
	if file.Answer.Value != 0.0625 || !reflect.DeepEqual(file.Grid, grid) {
		t.Errorf("exported %v, want 0.0625 and %v", file, grid)
	}
	a.close()
}

func TestTwentyRunsEndOnTheLast(t *testing.T) {
	a := open(t)
	for i := range 19 {
		// Every other run would take seconds, and is overtaken by a quick one.
		size, moves := 8+i, 20+i
		if i%2 == 0 {
			size, moves = 300+i, 9000
		}
		a.press("ctrl+l")
		a.write(fmt.Sprintf("%d\t%d\n", size, moves))
	}
	a.run("8", "30", "6", "4")
	const last = "8×8, 30 moves from (6,4): ≈ 0.000190526"
	a.awaitTitle(last)

	var file struct{ Moves []struct{ Move int } }
	if err := json.Unmarshal(a.export("last.json"), &file); err != nil || len(file.Moves) != 31 {
		t.Errorf("exported %d moves (%v), want moves 0 to 30", len(file.Moves), err)
	}
	if got := a.title(); !strings.HasPrefix(got, last) {
		t.Errorf("an earlier run came back: the title is %q", got)
	}
}

func TestBadFieldTakesTheAnswerFromTheTitle(t *testing.T) {
	a := open(t)
	for _, fields := range [][4]string{{"8", "10", "8", "0"}, {"8", "-1", "0", "0"}, {"2.5", "10", "0", "0"}, {"8", "10", "0", "x"}} {
		a.run("3", "2", "0", "0")
		a.awaitTitle("3×3, 2 moves from (0,0): 0.0625")
		a.run(fields[0], fields[1], fields[2], fields[3])
		a.await(fmt.Sprintf("a title with no answer for %q", fields), func() bool { return a.title() == "Knightwalk" })
	}
}
