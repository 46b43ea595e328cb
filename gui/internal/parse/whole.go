package parse

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

var (
	// thousands matches 1,000 and the like, with any of the usual separators.
	thousands = regexp.MustCompile(`^[1-9]\d{0,2}([,_' ]\d{3})+([.]0+)?$|^[1-9]\d{0,2}([.]\d{3}){2,}$`)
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

// tidy replaces the look-alikes of ASCII that word processors, web pages and
// East Asian keyboards produce, and drops invisible characters.
func tidy(text string) string { return strings.Map(plainRune, text) }

func plainRune(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
		return r
	case r == '＂':
		return '”' // a straight one would end the string that it stands in
	case unicode.IsSpace(r):
		return ' '
	case unicode.Is(unicode.Cf, r):
		return -1
	}
	switch r = cmp.Or(width.LookupRune(r).Folded(), r); r {
	case '−', '‐', '‑', '–':
		return '-'
	case '。':
		return '.'
	case '、':
		return ','
	case '⁄':
		return '/'
	}
	return r
}

// typed readies the text of a field or a flag for reading.
func typed(text string) string { return strings.TrimSpace(tidy(text)) }
