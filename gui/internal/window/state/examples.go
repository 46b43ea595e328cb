package state

import (
	"context"
	"fmt"
	"io/fs"

	"knightwalk/assets"
	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/parse"
	"knightwalk/gui/internal/picture/heatmap"
	"knightwalk/gui/internal/result"
)

// An Example is a built-in problem, with the view that answers its question.
type Example struct {
	format.Saved
	View View
}

// Examples reads the built-in examples, in the order of their files' names.
func Examples() ([]Example, error) {
	names, err := fs.Glob(assets.FS, "examples/*"+format.Extension)
	if err != nil {
		return nil, err
	}
	examples := make([]Example, len(names))
	for i, name := range names {
		text, err := assets.FS.ReadFile(name)
		if err != nil {
			return nil, err
		}
		saved, err := parse.DecodeSaved(text)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		view, _ := viewNamed(saved.View)
		examples[i] = Example{saved, view}
	}
	return examples, nil
}

// Thumbnail works out the board that the example's view ends on. It has no
// theme yet.
func (e Example) Thumbnail(ctx context.Context) (*heatmap.Board, error) {
	if e.View != LongRunView {
		frame, err := result.LastFrame(ctx, e.Problem, e.View.Direction())
		return &heatmap.Board{Grid: frame.Frame, Stretch: e.View == StartsView}, err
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
	return &heatmap.Board{Grid: &heatmap.Numbers{On: board, Values: moves}, Stretch: true}, err
}

// OpenExample runs an example, and shows its view under its question.
func (s *Session) OpenExample(e Example) {
	s.Select(nil)
	s.Importer.reading.Cancel()
	s.Importer.accept(importOf(e.Saved), "")
}
