package notation

import "knightwalk/engine"

// ParseAreas reads a list of squares and rectangles of p's board:
// "2,3 e4 a8:h8". An empty text is an empty list.
func ParseAreas(p engine.Problem, text string) ([]engine.Area, error) {
	entries, err := cellAreas(typed(text), 0)
	if err != nil {
		return nil, err
	}
	areas := make([]engine.Area, len(entries))
	for i, e := range entries {
		if areas[i], err = ParseArea(p, e.text); err != nil {
			return nil, err
		}
	}
	return areas, nil
}
