package parse

import (
	"regexp"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
)

// A range is two numbers with a dash between, and perhaps a colon and a step.
var rangePattern = regexp.MustCompile(`^([\d.,e]*\d)\s*(?:[-–—]|\.\.|to)\s*([\d.,e]*)\s*(?::\s*(.*))?$`)

// IsRange reports whether a text is meant as a range, such as "3-10" or
// "10-100:10", and not as one value.
func IsRange(text string) bool { return rangePattern.MatchString(typed(text)) }

// ParseSizes returns the board sizes in a range.
func ParseSizes(text string) ([]int, error) {
	return parseRange(text, engine.FieldSize, "board sizes", 1, engine.MaxSide)
}

// ParseMoves returns the numbers of moves in a range.
func ParseMoves(text string) ([]int, error) {
	return parseRange(text, engine.FieldMoves, "moves", 0, engine.MaxMoves)
}

func parseRange(text string, field engine.Field, noun string, least, most int) ([]int, error) {
	parts := make([]string, 4)
	copy(parts, rangePattern.FindStringSubmatch(typed(text)))
	first, firstOK := parseWhole(parts[1])
	last, lastOK := parseWhole(parts[2])
	step, stepOK := parseWhole(parts[3])
	if parts[3] == "" {
		step, stepOK = 1, true
	}
	switch {
	case !firstOK || !lastOK:
		return nil, refuse(field, "a range of %s is two whole numbers, as in 3-10, or with a step, 10-100:10, not %s", noun, shown(text))
	case min(first, last) < least || max(first, last) > most:
		return nil, refuse(field, "a range of %s must lie within %d to %s, not %s", noun, least, format.Grouped(most), shown(text))
	case first > last:
		return nil, refuse(field, "a range of %s runs upwards: write %d-%d, not %s", noun, last, first, shown(text))
	case !stepOK || step < 1:
		return nil, refuse(field, "the step in a range of %s must be a whole number from 1 up, not %s", noun, shown(parts[3]))
	}
	values := make([]int, (last-first)/step+1)
	for i := range values {
		values[i] = first + i*step
	}
	return values, nil
}
