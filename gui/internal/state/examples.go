package state

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"knightwalk/assets"
	"knightwalk/engine"
	"knightwalk/gui/internal/batch"
	"knightwalk/gui/internal/notation"
	"knightwalk/gui/internal/picture"
)

// An Example is a built-in problem, with the view that answers its question.
type Example struct {
	notation.Saved
	View View
}

// exampleViews gives the view of an example whose file is named like
// "05-return.long-run.knightwalk". Any other opens on [Where].
var exampleViews = map[string]View{".each-start": Starts, ".long-run": LongRun}

// Examples reads the built-in examples, in the order of their files' names.
func Examples() ([]Example, error) {
	names, err := fs.Glob(assets.FS, "examples/*"+notation.Extension)
	if err != nil {
		return nil, err
	}
	examples := make([]Example, len(names))
	for i, name := range names {
		text, err := assets.FS.ReadFile(name)
		if err != nil {
			return nil, err
		}
		saved, err := notation.ReadSaved(bytes.NewReader(text))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		examples[i] = Example{saved, exampleViews[path.Ext(strings.TrimSuffix(name, notation.Extension))]}
	}
	return examples, nil
}

// Thumbnail works out the board that the example's view ends on. It has no
// theme yet.
func (e Example) Thumbnail(ctx context.Context) (*picture.Board, error) {
	if e.View != LongRun {
		frame, err := batch.LastFrame(ctx, e.Problem, e.View.Direction())
		return &picture.Board{Grid: frame.Frame, Stretch: e.View == Starts}, err
	}
	board, err := engine.NewBoard(e.Problem)
	if err != nil {
		return nil, err
	}
	run, err := engine.Analyze(ctx, e.Problem)
	if err != nil {
		return nil, err
	}
	moves, err := run.ExpectedFromEach(ctx)
	return &picture.Board{Grid: &picture.Numbers{On: board, Values: moves}, Stretch: true}, err
}

// OpenExample runs an example, and shows its view under its question.
func (s *Session) OpenExample(e Example) {
	s.Select(nil)
	reading := notation.Reading{Cases: []notation.Case{{Problem: e.Problem}}, Title: e.Title, Question: e.Question}
	s.Intake.reading.Cancel()
	s.Intake.arrive(&Arrival{Reading: reading}, nil)
	if s.ShowView(e.View); e.View == LongRun {
		s.SetHeadline(ExpectedMoves)
	}
}
