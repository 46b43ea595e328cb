package format

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"knightwalk/engine"
)

// Version is the version of the JSON that the program writes, and the newest
// that it reads.
const Version = 1

// Extension ends the name of a saved problem's file.
const Extension = ".knightwalk"

// ProblemJSON returns the "problem" object of the program's JSON, on one line.
// A hole or target is a square, [row, column], or a rectangle, two of those.
func ProblemJSON(p engine.Problem) json.RawMessage {
	return fmt.Appendf(nil, `{"rows": %d, "columns": %d, "moves": %d, "start": %s, "piece": "%v", "edge": "%v", "holes": %s, "targets": %s}`,
		p.Rows, p.Columns, p.Moves, squareJSON(p.Start), p.Piece, p.Edge, areasJSON(p.Holes), areasJSON(p.Targets))
}

func squareJSON(s engine.Square) string { return fmt.Sprintf("[%d, %d]", s.Row, s.Column) }

func areasJSON(areas []engine.Area) string {
	texts := make([]string, len(areas))
	for i, a := range areas {
		if texts[i] = squareJSON(a.From); a.From != a.To {
			texts[i] = "[" + texts[i] + ", " + squareJSON(a.To) + "]"
		}
	}
	return "[" + strings.Join(texts, ", ") + "]"
}

// Saved is what a .knightwalk file holds. Title and Question are optional.
type Saved struct {
	Problem         engine.Problem
	Title, Question string
}

// Write writes the file.
func (s Saved) Write(w io.Writer) error {
	text := fmt.Appendf(nil, "{\n  \"format\": %d,\n", Version)
	for _, member := range [][2]string{{"title", s.Title}, {"question", s.Question}} {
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

// Command returns the command line that solves p. None of its words needs
// quoting in a POSIX shell.
func Command(p engine.Problem) string {
	words := []string{"knightwalk solve --size", SizeText(p), "--moves", fmt.Sprint(p.Moves), "--start", squareText(p.Start)}
	if p.Piece != (engine.Piece{}) {
		words = append(words, "--piece", p.Piece.String())
	}
	if p.Edge != engine.Fall {
		words = append(words, "--edge", p.Edge.String())
	}
	for _, a := range p.Holes {
		words = append(words, "--hole", AreaText(a))
	}
	for _, a := range p.Targets {
		words = append(words, "--target", AreaText(a))
	}
	return strings.Join(words, " ")
}
