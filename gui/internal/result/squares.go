package result

import (
	"fmt"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/parse"
)

// Squares reads the values of --square on p's board, where a chess name depends
// on the size. Each is a square or a rectangle.
func Squares(p engine.Problem, texts []string) ([]engine.Area, error) {
	areas := make([]engine.Area, len(texts))
	for i, text := range texts {
		var err error
		if areas[i], err = parse.ParseArea(p, text); err != nil {
			return nil, fmt.Errorf("--square: %w", err)
		}
	}
	return areas, nil
}

// RawWithin is [Frame.RawAt] for the chance of standing in any of some areas.
func (f Frame) RawWithin(areas []engine.Area) format.Number {
	if f.Exact != nil {
		return format.Counted(f.Exact.Within(areas...))
	}
	return format.Float(f.Within(areas...))
}
