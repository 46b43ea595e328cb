package parse

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
)

var (
	// thousands matches 1,000 and the like, with any of the usual separators.
	thousands = regexp.MustCompile(`^[1-9]\d{0,2}([,_'’ ]\d{3})+([.]0+)?$|^[1-9]\d{0,2}([.]\d{3}){2,}$`)
	// oneOrThousand matches 1.000: a thousand in Berlin, and one in Boston.
	oneOrThousand = regexp.MustCompile(`^[1-9]\d{0,2}[.,]000$`)
	// decimalForm captures a decimal's sign, whole part, places and exponent.
	decimalForm = regexp.MustCompile(`^([+-]?)(\d*)(?:[.,](\d*))?(?:[eE]([+-]?\d+))?$`)
)

// parseWhole reads a whole number as people and spreadsheets write one: 8, +8,
// 8.0, 8,0, 1,000 or 1e3. One that is too large for any limit comes back as
// the largest int32.
func parseWhole(text string) (n int, ok bool) {
	if n, err := strconv.ParseInt(text, 10, 32); err == nil {
		return int(n), true
	}
	if thousands.MatchString(text) {
		if strings.Count(text, ".") == 1 {
			text, _, _ = strings.Cut(text, ".")
		}
		text = strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) }), "")
	}
	parts := decimalForm.FindStringSubmatch(text)
	if parts == nil || parts[2]+parts[3] == "" || oneOrThousand.MatchString(text) {
		return 0, false
	}
	digits := strings.TrimRight(parts[2]+parts[3], "0")
	exponent, _ := strconv.ParseInt(parts[4], 10, 24) // 0 if there is none, and clamped if huge
	zeros := int(exponent) + len(parts[2]) - len(digits)
	if digits == "" {
		return 0, true
	}
	if zeros < 0 {
		return 0, false
	}
	large, err := strconv.ParseInt(parts[1]+digits+strings.Repeat("0", min(zeros, 10)), 10, 32)
	if err != nil {
		return math.MaxInt32, true
	}
	return int(large), true
}

func isWhole(text string) bool {
	_, ok := parseWhole(text)
	return ok
}

// A range is two numbers with a dash between, and perhaps a colon and a step.
var rangePattern = regexp.MustCompile(`^([\d.,e]*\d)\s*(?:[-–—]|\.\.|to)\s*([\d.,e]*)\s*(?::\s*(.*))?$`)

// IsRange reports whether a text is meant as a range, such as "3-10" or
// "10-100:10", and not as one value.
func IsRange(text string) bool { return rangePattern.MatchString(typed(text)) }

// Sizes returns the board sizes in a range.
func Sizes(text string) ([]int, error) {
	return parseRange(text, engine.FieldSize, "board sizes", 1, engine.MaxSide)
}

// Moves returns the numbers of moves in a range.
func Moves(text string) ([]int, error) {
	return parseRange(text, engine.FieldMoves, "moves", 0, engine.MaxMoves)
}

func parseRange(text string, field engine.Field, noun string, least, most int) ([]int, error) {
	parts := make([]string, 4)
	copy(parts, rangePattern.FindStringSubmatch(typed(text)))
	first, firstOK := parseWhole(parts[1])
	last, lastOK := parseWhole(parts[2])
	step, stepOK := parseWhole(parts[3])
	if !strings.Contains(parts[0], ":") {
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
