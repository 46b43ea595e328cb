//go:build linux

package e2e

import (
	"bytes"
	"encoding/csv"
	"image/png"
	"math"
	"strconv"
	"testing"
)

func (a *app) compareKnightAndKing() {
	a.t.Helper()
	a.press("ctrl+l")
	a.write("3-12")
	a.clickOn("Compare these in a plot", "knight")
	a.press("Down", "Down", "Return")
	a.find("knight, king")
}

func TestTeacherComparesKnightAndKing(t *testing.T) {
	a := open(t)
	a.awaitAnswer(opening)
	a.compareKnightAndKing()
	if _, err := png.Decode(bytes.NewReader(a.export("sizes.png"))); err != nil {
		t.Error(err)
	}
	rows, err := csv.NewReader(bytes.NewReader(a.export("sizes.csv"))).ReadAll()
	if err != nil || len(rows) != 21 || rows[20][2] != "king" {
		t.Fatalf("the table is %v: %v", rows, err)
	}
	for size := 3; size <= 12; size++ {
		got, _ := strconv.ParseFloat(rows[2*size-5][4], 64)
		if want := classic(size, 10, 0, 0).onBoard()[10]; math.Abs(got-want) > 1e-12*want {
			t.Errorf("at size %d the knight has %v, not %v", size, got, want)
		}
	}
	a.press("Escape", "Right", "Right", "Return")
	a.awaitAnswer(classic(5, 10, 0, 0))
}

// A square's share is its number of leaps over all 336.
func TestTeacherTabulatesTheStationaryDistribution(t *testing.T) {
	a := open(t)
	a.awaitAnswer(opening)
	a.clickOn("More rules", "Legal")
	a.awaitRules("legal moves only")
	a.clickOn("Long run", "Fractions")
	a.await("Fractions to be ticked", func() bool { return a.isBright(a.findTick("Fractions")) })
	if table := a.export("shares.csv"); !bytes.HasPrefix(table, []byte("1/168,1/112,1/84,")) {
		t.Errorf("the table is %s", table)
	}
}
