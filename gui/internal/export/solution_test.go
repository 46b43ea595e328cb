package export

import (
	"fmt"
	"strings"
	"testing"

	"knightwalk/engine"
	"knightwalk/gui/internal/picture/figure"
	"knightwalk/gui/internal/picture/heatmap"
	"knightwalk/gui/internal/result"
)

func solutionOf(t *testing.T, job Job) *figure.Figure {
	t.Helper()
	job.Worksheet, job.Page = true, figure.Papers()[0]
	sheet, err := stillFigure(t.Context(), job)
	if err != nil {
		t.Fatal(err)
	}
	return sheet.Solution
}

// On 3×3 a knight has two moves from every outer square, so k moves leave 1/4 to the k.
func TestSolutionWorksEveryMoveThatFits(t *testing.T) {
	for _, c := range []struct{ size, moves, first int }{{3, 0, 0}, {3, 1, 0}, {3, 2, 1}, {3, 4, 1}, {3, 9, 6}, {5, 3, 1}, {8, 4, 3}} {
		panels := solutionOf(t, NewJob(engine.Classic(c.size, c.moves, 0, 0))).Panels
		if panels[0].Move() != c.first || len(panels) != c.moves-c.first+1 {
			t.Errorf("%+v: %d boards from move %d", c, len(panels), panels[0].Move())
		}
	}
	wantWords(t, fmt.Sprint(solutionOf(t, NewJob(engine.Classic(3, 3, 0, 0))).Working),
		"Move 2, (0,0)", "= 1/32", "Move 3, (1,2)", "= 3/512", "=\u00a01/64.")
}

func TestSolutionOfAnEarlierMoveDoesNotCallItTheAnswer(t *testing.T) {
	for _, direction := range result.Directions() {
		total := solutionOf(t, jobOf(engine.Classic(3, 4, 0, 0), func(j *Job) { j.At, j.Direction = 2, direction })).Working.Total
		if wantWords(t, total, "1/16", "to 4 moves gives the answer"); strings.Contains(total, "answer is") {
			t.Error(total)
		}
	}
}

func TestSolutionAlwaysShowsValues(t *testing.T) {
	if got := solutionOf(t, jobOf(example, func(j *Job) { j.Values = heatmap.NoValues })).Values; got != heatmap.Fractions {
		t.Errorf("the squares show %v", got)
	}
}

func TestAQuestionThatIsCutIsMentioned(t *testing.T) {
	for lines, want := range map[int]bool{8: false, 9: true} {
		caution := formatOf(t, ".pdf").Caution(jobOf(example, func(j *Job) { j.Question = strings.Repeat("Why?\n", lines) }))
		if strings.Contains(caution, "cut short") != want {
			t.Errorf("%d lines: %q", lines, caution)
		}
	}
}

// Of a knight's 64 pairs of leaps 8 come back, and of a wazir's 16 pairs 4 do.
func TestAWorksheetOnAWalkThatCannotEndAsksForEachSquare(t *testing.T) {
	endless, torus := engine.Classic(8, 2, 0, 0), engine.Classic(5, 2, 2, 2)
	endless.Endless, torus.Edge = true, engine.Wrap
	var err error
	if torus.Piece, err = engine.ParsePiece("wazir"); err != nil {
		t.Fatal(err)
	}
	trapped := endless
	trapped.Traps = []engine.Area{{From: engine.Square{Row: 1, Column: 2}, To: engine.Square{Row: 1, Column: 2}}}
	trapped.Moves = 1
	for _, c := range []struct {
		problem       engine.Problem
		asked, answer string
	}{{endless, "largest", "1/8"}, {torus, "largest", "1/4"}, {trapped, "still", "7/8"}} {
		job := jobOf(c.problem, func(j *Job) { j.Worksheet = true })
		var svg strings.Builder
		if err := formatOf(t, ".svg").Write(t.Context(), &svg, job); err != nil {
			t.Fatal(err)
		}
		wantWords(t, svg.String(), c.asked)
		page := solutionOf(t, job)
		if wantWords(t, page.Working.Total, c.answer); page.Answer.Fraction(8) != c.answer {
			t.Errorf("the answer is %v, want %s", page.Answer.Chance, c.answer)
		}
	}
}
