package format

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"knightwalk/engine"
)

// TooLong begins what stands in a workbook for a text that no cell can hold.
const TooLong = "too long for a cell: "

// LatestVersion is the newest format of JSON that the program reads.
const LatestVersion = 2

// Version returns the format in which p is written: 1, unless p has a rule that
// a release which knows only that format would misread.
func Version(p engine.Problem) int {
	if p.IsGeneral() {
		return LatestVersion
	}
	return 1
}

// The words for a board without edges, and for a start that is chosen at random.
const (
	Endless  = "endless"
	AnyStart = "any"
)

// Extension ends the name of a saved problem's file.
const Extension = ".knightwalk"

// ProblemJSON returns the "problem" object of the program's JSON, on one line.
// A hole, target or trap is a square, [row, column], or a rectangle, two of
// those. A wall is two squares.
func ProblemJSON(p engine.Problem) json.RawMessage {
	size, start := fmt.Sprintf(`"rows": %d, "columns": %d`, p.Rows, p.Columns), SquareJSON(p.Start)
	if p.Endless {
		size = `"size": "` + Endless + `"`
	}
	if p.AnyStart {
		start = `"` + AnyStart + `"`
	}
	text := fmt.Appendf(nil, `{%s, "moves": %d, "start": %s, "piece": "%v", "edge": "%v", "holes": %s, "targets": %s`,
		size, p.Moves, start, p.Piece, p.Edge, AreasJSON(p.Holes), AreasJSON(p.Targets))
	if Version(p) > 1 {
		walls := make([]engine.Area, len(p.Walls))
		for i, w := range p.Walls {
			walls[i] = engine.Area{From: w.A, To: w.B}
		}
		text = fmt.Appendf(text, `, "traps": %s, "walls": %s`, AreasJSON(p.Traps), AreasJSON(walls))
	}
	return append(text, '}')
}

// SquareJSON writes [row, column].
func SquareJSON(s engine.Square) string { return fmt.Sprintf("[%d, %d]", s.Row, s.Column) }

// AreasJSON writes a list of squares and rectangles.
func AreasJSON(areas []engine.Area) string {
	texts := make([]string, len(areas))
	for i, a := range areas {
		if texts[i] = SquareJSON(a.From); a.From != a.To {
			texts[i] = "[" + texts[i] + ", " + SquareJSON(a.To) + "]"
		}
	}
	return "[" + strings.Join(texts, ", ") + "]"
}

// Saved is what a .knightwalk file holds. All but the Problem is optional.
type Saved struct {
	Problem         engine.Problem
	Title, Question string
	View            string // the window's name for the view to open on
}

// Write writes the file.
func (s Saved) Write(w io.Writer) error {
	text := fmt.Appendf(nil, "{\n  \"format\": %d,\n", Version(s.Problem))
	for _, member := range [][2]string{{"title", s.Title}, {"question", s.Question}, {"view", s.View}} {
		if member[1] == "" {
			continue
		}
		quoted, err := json.Marshal(member[1])
		if err != nil {
			return err
		}
		text = fmt.Appendf(text, "  %q: %s,\n", member[0], quoted)
	}
	_, err := w.Write(fmt.Appendf(text, "  \"problem\": %s\n}\n", ProblemJSON(s.Problem)))
	return err
}
