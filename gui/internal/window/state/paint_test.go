package state

import (
	"math/rand/v2"
	"strings"
	"testing"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
)

func paintSquare(row, column int) engine.Square { return engine.Square{Row: row, Column: column} }

// paintStroke presses a tool on a square and drags it over others. Each square
// is a row and a column.
func (d driven) paintStroke(tool Tool, asRectangle bool, squares ...int) {
	d.t.Helper()
	tools := d.Tools()
	tools.Choose(tool)
	drag := tools.Press(paintSquare(squares[0], squares[1]), asRectangle)
	for i := 2; i < len(squares); i += 2 {
		drag(paintSquare(squares[i], squares[i+1]))
		d.until("the stroke is drawn", func() bool { return len(tools.stroke.waiting) == 0 })
	}
}

// wantPainted checks the holes and targets of the run, as the command line has them.
func (d driven) wantPainted(want string) {
	d.t.Helper()
	var words []string
	for _, a := range d.Result().Problem.Holes {
		words = append(words, format.AreaText(a))
	}
	for _, a := range d.Result().Problem.Targets {
		words = append(words, "T"+format.AreaText(a))
	}
	if got := strings.Join(words, " "); got != want || d.IsStale() {
		d.t.Errorf("painted %q, want %q; stale: %v", got, want, d.IsStale())
	}
}

func (d driven) wantRefusal(err error, words string) {
	d.t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		d.t.Errorf("refusal %v, want one with %q", err, words)
	}
}

func TestAStrokeIsOneStepAndErasesFromAPaintedSquare(t *testing.T) {
	s := drive(t, Settings{}, Opening())
	s.paintStroke(HoleTool, false, 2, 0, 2, 1, 2, 2, 2, 1)
	s.wantPainted("2,0 2,1 2,2")
	s.paintStroke(HoleTool, false, 2, 1, 2, 2, 2, 3)
	s.wantPainted("2,0")
	s.Editor.Undo()
	s.wantPainted("2,0 2,1 2,2")
	s.Editor.Undo()
	s.wantPainted("")
	s.Editor.Redo()
	s.wantPainted("2,0 2,1 2,2")
}

func TestAStrokeThatBeginsWithARefusalIsStillItsOwnStep(t *testing.T) {
	s := drive(t, Settings{}, Opening())
	s.paintStroke(TargetTool, false, 0, 2)
	s.paintStroke(HoleTool, false, 0, 0, 0, 1)
	s.wantRefusal(s.Tools().Refusal(), "starts on (0,0)")
	s.wantPainted("0,1 T0,2")
	if s.Editor.Undo(); s.Tools().Refusal() != nil {
		t.Error("the refusal outlives its stroke")
	}
	s.wantPainted("T0,2")
}

func TestARectangleIsOneEntryUntilASquareIsErased(t *testing.T) {
	s := drive(t, Settings{}, Opening())
	s.paintStroke(HoleTool, true, 4, 4, 1, 1, 2, 2)
	s.wantPainted("2,2:4,4")
	s.paintStroke(HoleTool, false, 3, 3)
	s.wantPainted("2,2:2,4 3,2 3,4 4,2:4,4")
}

func TestClashesAreRefusedAndLoseNothing(t *testing.T) {
	s := drive(t, Settings{}, Opening())
	s.paintStroke(HoleTool, false, 3, 3)
	s.paintStroke(TargetTool, false, 5, 5)
	s.paintStroke(TargetTool, false, 3, 3)
	s.wantRefusal(s.Tools().Refusal(), "(3,3) is a hole, so it cannot be a target")
	s.paintStroke(HoleTool, false, 5, 5)
	s.wantRefusal(s.Tools().Refusal(), "(5,5) is a target, so it cannot be a hole")
	s.paintStroke(StartTool, false, 3, 3)
	s.wantRefusal(s.Tools().Refusal(), "cannot start there")
	for text, words := range map[string]string{"1,1 a8": "starts on (0,0)", "1,1 8,0": "off the board", "1,1 x": "a square such as", " ": "type a square"} {
		s.wantRefusal(s.Tools().Enter(HoleTool, text, false), words)
	}
	s.wantRefusal(s.Tools().Enter(HoleTool, "1,1", true), "no hole there")
	s.wantPainted("3,3 T5,5")
	if start := s.Result().Problem.Start; start != paintSquare(0, 0) {
		t.Errorf("the start moved to %v", start)
	}
}

func TestEveryClashWithTheFieldsHasAWayOut(t *testing.T) {
	s := drive(t, Settings{}, Opening())
	if err := s.Tools().Enter(HoleTool, "(2, 2):c1, h1", false); err != nil {
		t.Fatal(err)
	}
	s.enter(4, 10, 0, 0)
	s.paintStroke(HoleTool, false, 1, 1)
	s.wantRefusal(s.Tools().Refusal(), "at least 8×8")
	s.Editor.Revise(s.Editor.Draft().Remedy().Change)
	s.wantPainted("2,2:3,2")
	s.enter(4, 10, 2, 2)
	s.Editor.Revise(s.Editor.Draft().Remedy().Change)
	s.wantPainted("3,2")
	if s.Editor.StartFrom(paintSquare(3, 2)); !s.Editor.Draft().StartsOnHole() {
		t.Error("the start on a hole went unnoticed")
	}
	s.paintStroke(HoleTool, false, 3, 2)
	s.wantPainted("")
	for range 6 {
		s.Editor.Undo()
	}
	s.wantPainted("2,2:7,2 7,7")
}

func TestTheLimitOnEntriesHoldsForPaintingAndSplitting(t *testing.T) {
	p := engine.Classic(110, 0, 0, 0)
	p.Holes = []engine.Area{{From: paintSquare(105, 0), To: paintSquare(109, 9)}}
	for i := range engine.MaxAreas - 2 {
		p.Holes = append(p.Holes, only(paintSquare(1+i/100, i%100)))
	}
	s := drive(t, Settings{}, p)
	s.paintStroke(TargetTool, false, 0, 1, 0, 2)
	s.wantRefusal(s.Tools().Refusal(), "10,000")
	s.paintStroke(HoleTool, false, 107, 5)
	s.wantRefusal(s.Tools().Refusal(), "10,000")
	if got := s.Result().Problem; len(got.Holes) != len(p.Holes) || len(got.Targets) != 1 {
		t.Errorf("%d holes and %d targets", len(got.Holes), len(got.Targets))
	}
}

func TestPaintingAgreesWithAGridOfSquares(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 88))
	var d Draft
	var grid [7][7]bool
	for range 500 {
		area := engine.Area{From: paintSquare(random.IntN(7), random.IntN(7)), To: paintSquare(random.IntN(7), random.IntN(7))}
		erase := random.IntN(2) == 0
		if err := d.brush(TargetTool, area, erase); err != nil {
			t.Fatal(err)
		}
		for i := range 49 {
			s := paintSquare(i/7, i%7)
			if area.Contains(s) {
				grid[s.Row][s.Column] = !erase
			}
			if d.isPainted(TargetTool, s) != grid[s.Row][s.Column] {
				t.Fatalf("%v is wrong after %v, erasing: %v", s, area, erase)
			}
		}
	}
}

func TestATargetOnTheStartAsksForTheFirstReturn(t *testing.T) {
	s := drive(t, Settings{}, engine.Classic(3, 2, 0, 0))
	s.Tools().Toggle(TargetTool)
	s.wantRefusal(s.Tools().Refusal(), "first select")
	s.MoveSelection(1, 0)
	if s.Tools().Toggle(TargetTool); s.fraction() != "1/32" {
		t.Errorf("the chance of a return is %s, want 1/32", s.fraction())
	}
}

func TestALeapBringsAndTakesItsMirrorImages(t *testing.T) {
	var leaps []engine.Leap
	for _, step := range []struct{ rows, columns, want int }{{-2, 1, 8}, {0, 3, 12}, {0, 0, 13}, {1, 2, 5}, {-3, 0, 1}, {0, 0, 0}} {
		var err error
		if leaps, err = ToggleLeap(leaps, engine.Leap{Rows: step.rows, Columns: step.columns}); err != nil || len(leaps) != step.want {
			t.Fatalf("%+v gives %d leaps, %v", step, len(leaps), err)
		}
	}
	for columns := 2; columns <= 10; columns++ {
		var err error
		if leaps, err = ToggleLeap(leaps, engine.Leap{Rows: 1, Columns: columns}); (err != nil) != (columns == 10) {
			t.Errorf("1,%d: %v", columns, err)
		}
	}
	if len(leaps) != engine.MaxLeaps {
		t.Errorf("%d leaps are left after a refusal", len(leaps))
	}
}
