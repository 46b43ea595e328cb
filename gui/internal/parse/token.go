package parse

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenType uint8

const (
	textEnd tokenType = iota
	lineEnd
	word
	number // anything that starts as a number does: 8, -2.5, 8x50, 1/16, 3rd
	quoted // a string; its text is without the quotes
	comment
	symbol
)

type token struct {
	text       string
	start, end int
	line       int
	is         tokenType
}

func (t token) isSymbol(text string) bool { return t.is == symbol && t.text == text }

func (t token) opens() bool { return t.is == symbol && closerOf(t.text[0]) != 0 }

func (t token) closes() bool { return t.isOneOf(")]}") }

func (t token) endsLine() bool { return t.is == lineEnd || t.is == textEnd || t.is == comment }

func (t token) isOneOf(symbols string) bool {
	return t.is == symbol && strings.Contains(symbols, t.text)
}

// gives reports whether t stands between a name and its value.
func (t token) gives() bool {
	return t.is == symbol && isAmong(t.text, "=", ":", ":=", "=>", "<-")
}

func (t token) entry() entry { return entry{text: t.text, line: t.line} }

// A cursor is a place in a text. To look ahead, copy it and read from the copy.
type cursor struct {
	text     string
	at, line int
	// plain makes comments ordinary text.
	plain bool
	// slashParts makes 0/0 three tokens, as in the wall 0,0/0,1, and not a fraction.
	slashParts bool
}

func (c cursor) peek() token { return c.next() }

// byteAt returns the byte at i, or 0 outside the text.
func (c *cursor) byteAt(i int) byte {
	if i < 0 || i >= len(c.text) {
		return 0
	}
	return c.text[i]
}

// restOfLine returns the text up to the next line end.
func (c *cursor) restOfLine() string {
	line, _, _ := strings.Cut(c.text[c.at:], "\n")
	return line
}

// skipLine moves to the start of the next line.
func (c *cursor) skipLine() {
	c.at = min(c.at+len(c.restOfLine())+1, len(c.text))
	c.line++
}

// take moves past the next token if it is this symbol.
func (c *cursor) take(text string) bool {
	after := *c
	if !after.next().isSymbol(text) {
		return false
	}
	*c = after
	return true
}

// nextAcrossLines returns the next token that is no line end or comment.
func (c *cursor) nextAcrossLines() token {
	for {
		if t := c.next(); t.is != lineEnd && t.is != comment {
			return t
		}
	}
}

func (c *cursor) next() token {
	c.skipSpace()
	t := token{start: c.at, line: c.line}
	if c.at == len(c.text) {
		t.end = c.at
		return t
	}
	t.is, t.end = c.measure()
	t.text, c.at = c.text[t.start:t.end], t.end
	switch t.is {
	case lineEnd, comment:
		c.line += strings.Count(t.text, "\n")
	case quoted:
		_, first := utf8.DecodeRuneInString(t.text)
		_, last := utf8.DecodeLastRuneInString(t.text)
		t.text = t.text[first : len(t.text)-last]
	default:
	}
	return t
}

// skipSpace also passes over Markdown's marks, though not the ** of 10**2.
func (c *cursor) skipSpace() {
	for ; c.at < len(c.text); c.at++ {
		switch c.text[c.at] {
		case ' ', '\t', '`', '$':
		case '*':
			if c.byteAt(c.at+1) != '*' || isDigit(c.byteAt(c.at-1)) && isDigit(c.byteAt(c.at+2)) {
				return
			}
			c.at++
		default:
			return
		}
	}
}

// measure returns the type and the end of the token at the cursor.
func (c *cursor) measure() (tokenType, int) {
	rest := c.text[c.at:]
	r, size := utf8.DecodeRuneInString(rest)
	switch {
	case r == '\n':
		return lineEnd, c.at + 1
	case c.atNumber():
		return number, c.numberEnd()
	case r == '_' || unicode.IsLetter(r):
		return word, c.at + wordLength(rest)
	}
	if n := quoteLength(rest); n > 0 {
		return quoted, c.at + n
	}
	if n := c.commentLength(); n > 0 {
		return comment, c.at + n
	}
	if len(rest) > 1 {
		switch rest[:2] {
		case "==", "<=", ">=", "!=", ":=", "=>", "->", "<-", "+=", "-=", "*=", "/=", "::", "**", `\"`, `\'`:
			size = 2
		}
	}
	return symbol, c.at + size
}

func (c *cursor) atNumber() bool {
	i, before := c.at, c.byteAt(c.at-1)
	if isDigit(c.text[i]) {
		return true
	}
	if isDigit(before) || isLetter(before) || before == ')' {
		return false
	}
	if c.text[i] == '-' || c.text[i] == '+' {
		i++
	}
	if c.byteAt(i) == '.' {
		i++
	}
	return isDigit(c.byteAt(i))
}

func (c *cursor) numberEnd() int {
	for i := c.at + 1; ; i++ {
		b := c.byteAt(i)
		joins := b == '.' || b == '/' && !c.slashParts || b == '\'' || (b == '-' || b == '+') && c.text[i-1]|' ' == 'e'
		if !isDigit(b) && !isLetter(b) && b != '_' && (!joins || !isDigit(c.byteAt(i+1))) {
			return i
		}
	}
}

// wordLength counts an apostrophe or a hyphen between two letters as one of them.
func wordLength(text string) int {
	for i, r := range text {
		if r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) {
			continue
		}
		after := i + utf8.RuneLen(r)
		if r != '\'' && r != '’' && r != '-' || after == len(text) || !isLetter(text[after]) {
			return i
		}
	}
	return len(text)
}

// quoteLength measures the string that text starts with, quotes and all. It is
// 0 if there is none that ends on this line.
func quoteLength(text string) int {
	open, size := utf8.DecodeRuneInString(text)
	shut := open
	switch open {
	case '"', '\'', '”':
	case '“':
		shut = '”'
	case '‘':
		shut = '’'
	default:
		return 0
	}
	escaped := false
	for i, r := range text[size:] {
		switch {
		case r == '\n', r == open && open != shut:
			return 0
		case escaped:
			escaped = false
		case r == shut:
			return size + i + utf8.RuneLen(r)
		default:
			escaped = r == '\\'
		}
	}
	return 0
}

func (c *cursor) commentLength() int {
	rest := c.text[c.at:]
	switch {
	case c.plain:
	case strings.HasPrefix(rest, "//"), rest[0] == '#' && !isDigit(c.byteAt(c.at+1)):
		return len(c.restOfLine())
	case strings.HasPrefix(rest, "/*"):
		if inside, _, closed := strings.Cut(rest[2:], "*/"); closed {
			return len(inside) + 4
		}
		return len(rest)
	}
	return 0
}
