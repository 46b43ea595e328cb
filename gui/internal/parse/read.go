package parse

import (
	"encoding/json"
	"io"
	"slices"
	"strings"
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
	// Notes tell of what looks meant and was not used, a line each. A clean text has none.
	Notes []string
	// Bare says that the values have no names, so that their order matters. It
	// is set even when the text is refused: another [Judge] may make sense of it.
	Bare                  bool
	Title, Question, View string // of a saved problem
}

// Read reads the problems of a text or a workbook. Bad input gives an
// [*engine.InputError] that names the line; any other error is r's.
func Read(r io.Reader, o Options) (Reading, error) {
	original, isLegacy, err := load(r)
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
	if err != nil {
		if isLegacy && s.mayBeMisread() {
			err = refuse(atLine(0, err).Field, "%v; %s", err, askForUTF8)
		}
		return reading, err
	}
	if s.namedKind == kindSaved {
		// These are wanted letter for letter. If they cannot be had, the problem is what matters.
		var file savedFile
		_ = json.NewDecoder(strings.NewReader(original)).Decode(&file)
		reading.Title, reading.Question, reading.View = file.Title, file.Question, file.View
	}
	if s.commentedExample {
		s.checkExamples(scan(text, o, readComments).cases)
		reading.How = s.account.sentence(s.cases)
	}
	if isLegacy && s.mayBeMisread() {
		s.account.note(0, askForUTF8)
	}
	s.noteUnchecked()
	reading.Notes = s.account.notes
	return reading, nil
}

// checkExamples gives the code's problems the answers that examples in its
// comments have for them, and notes the examples that the code does not solve.
func (s *scanner) checkExamples(examples []Case) {
	const most = 1000 // cases that each example is compared with
	for _, example := range examples {
		i := slices.IndexFunc(s.cases[:min(len(s.cases), most)], func(c Case) bool { return c.Problem.Equal(example.Problem) })
		if example.Expected == nil {
			continue
		}
		s.accounted[entry{text: example.Expected.Text, line: example.Expected.Line}] = true
		switch {
		case i >= 0 && s.cases[i].Expected == nil:
			s.cases[i].Expected = example.Expected
		case i < 0 || s.cases[i].Expected.Float64() != example.Expected.Float64():
			s.account.note(example.Line, "this example and its %s were not checked, since comments are passed over where the code has problems",
				shown(example.Expected.Text))
		}
	}
}
