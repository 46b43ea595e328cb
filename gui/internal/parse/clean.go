package parse

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"knightwalk/engine"
)

const (
	// maxDepth is the most brackets that may be open at once.
	maxDepth = 64
	// maxSkippedLines is how many line ends of skipped tables are kept, so that
	// the lines after them keep their numbers.
	maxSkippedLines = 1 << 20
)

// A tableFilter keeps the text that is written to it, up to a limit. In JSON it
// puts {} for the tables "grid" and "moves", which may be far larger than that.
type tableFilter struct {
	kept  []byte
	limit int

	begun, isJSON     bool
	inString, escaped bool
	stringAt          int  // where the last string's letters start in kept
	tableNext         bool // the last string was a table's name
	depth             int  // of brackets inside a table; 0 outside one
	skippedLines      int
}

func (f *tableFilter) Write(chunk []byte) (int, error) {
	if cap(f.kept)-len(f.kept) < len(chunk) {
		f.kept = slices.Grow(f.kept, len(chunk)+min(len(f.kept), max(f.limit-len(f.kept), 0)))
	}
	for _, c := range chunk {
		switch {
		case c < ' ' && (c < '\t' || c > '\r') && c != '\x1a' && c != '\x1b':
			return 0, refuseBinary()
		case f.depth > maxDepth:
			return 0, refuseDepth()
		case f.depth > 0:
			f.skip(c)
		default:
			f.keep(c)
		}
	}
	if len(f.kept)-f.skippedLines > f.limit {
		return 0, refuseLength()
	}
	return len(chunk), nil
}

func (f *tableFilter) keep(c byte) {
	if !f.begun && c > ' ' && c < 0x80 {
		f.begun, f.isJSON = true, c == '{' || c == '['
	}
	switch {
	case !f.isJSON:
	case f.escaped:
		f.escaped = false
	case f.inString && c == '"':
		name := f.kept[f.stringAt:]
		f.inString, f.tableNext = false, string(name) == "grid" || string(name) == "moves"
	case f.inString:
		f.escaped = c == '\\'
	case c == '"':
		f.inString, f.stringAt = true, len(f.kept)+1
	case c == '[' && f.tableNext:
		f.depth, f.tableNext, c = 1, false, '{'
	case c > ' ' && c != ':':
		f.tableNext = false
	}
	f.kept = append(f.kept, c)
}

// skip passes over one byte of a table, whose strings hold no brackets.
func (f *tableFilter) skip(c byte) {
	switch c {
	case '[', '{':
		f.depth++
	case ']', '}':
		if f.depth--; f.depth == 0 {
			f.kept = append(f.kept, '}')
		}
	case '\n':
		if f.skippedLines < maxSkippedLines {
			f.skippedLines++
			f.kept = append(f.kept, c)
		}
	}
}

func refuseDepth() error {
	return refuse(engine.FieldOther, "brackets may be nested %d deep, and these go deeper", maxDepth)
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

var (
	terminalColour = regexp.MustCompile("\x1b\\[[0-9;]*[A-Za-z]")
	inlineTag      = regexp.MustCompile(`</?(?:strong|b|em|code|pre|p|span|div|br)(?: [^<>\n]{0,200})?/?>`)
)

// clean gives every line the same end, and takes out what only dresses a text:
// a terminal's colours, a web page's tags and the look-alikes of ASCII.
func clean(text string) string {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	for _, end := range []string{"\r", "\v", "\f", "\u0085", "\u2028", "\u2029"} {
		text = strings.ReplaceAll(text, end, "\n")
	}
	text = strings.TrimSuffix(text, "\x1a")
	if strings.Contains(text, "\x1b") {
		text = terminalColour.ReplaceAllString(text, "")
	}
	if strings.Contains(text, "</") {
		text = strings.ReplaceAll(inlineTag.ReplaceAllString(text, ""), "&nbsp;", " ")
	}
	return tidy(text)
}
