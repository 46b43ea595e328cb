package parse

import (
	"encoding/json"
	"io"
	"regexp"
	"strings"

	"knightwalk/gui/internal/format"
)

// The limits on a text.
const (
	MaxText  = 16 << 20 // bytes
	MaxCases = 100_000
)

// A Reading is what a text was taken to say.
type Reading struct {
	Cases []Case // at least one
	How   string // how the text was read, in one sentence
	// Bare says that the values have no names, so that their order matters. It
	// is set even when the text is refused: another [Judge] may make sense of it.
	Bare            bool
	Title, Question string // of a saved problem
}

// Read reads the problems of a text or a workbook. Bad input gives an
// [*engine.InputError] that names the line; any other error is r's.
func Read(r io.Reader, o Options) (Reading, error) {
	original, err := load(r)
	if err != nil {
		return Reading{}, err
	}
	text := clean(original)
	if err := checkFormat(text); err != nil {
		return Reading{}, err
	}
	// Numbers that stand alone, and comments, are usually no part of a problem.
	// They are read only if the text holds nothing better.
	s := scan(text, o, skipBoth)
	if s.err == nil && s.skippedLone && (s.count() == 0 || !s.labelled) {
		s = scan(text, o, readLone)
	}
	if s.err == nil && s.skippedComment && s.count() == 0 {
		if comments := scan(text, o, readComments); comments.count() > 0 {
			s = comments
		}
	}
	reading, err := s.reading()
	if err == nil && s.own {
		reading.Title, reading.Question = titles(original)
	}
	return reading, err
}

var formatMember = regexp.MustCompile(`"format"\s*:\s*"?(-?\d[\d.]*)`)

// checkFormat refuses JSON that another version wrote, before anything in it
// can be misunderstood.
func checkFormat(text string) error {
	for at := 0; ; {
		found := formatMember.FindStringSubmatchIndex(text[at:])
		if found == nil {
			return nil
		}
		version := text[at+found[2] : at+found[3]]
		at += found[1]
		n, _ := parseWhole(version)
		if n == format.Version {
			continue
		}
		line := 1 + strings.Count(text[:at], "\n")
		if n > format.Version {
			return refuseLine(line, "format %s is newer than this Knightwalk, which reads format %d; update it to open this", shown(version), format.Version)
		}
		return refuseLine(line, "format %s does not exist; this Knightwalk reads format %d", shown(version), format.Version)
	}
}

// titles returns the title and question of a saved problem, letter for letter.
func titles(text string) (title, question string) {
	var file struct {
		Title    string `json:"title"`
		Question string `json:"question"`
	}
	if json.NewDecoder(strings.NewReader(text)).Decode(&file) != nil {
		return "", "" // the problem was readable, and is what matters
	}
	return file.Title, file.Question
}
