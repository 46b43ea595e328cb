package notation

import (
	"encoding/json"
	"io"
	"regexp"
	"strings"

	"knightwalk/engine"
)

// The limits on a text.
const (
	MaxText  = 16 << 20 // bytes
	MaxCases = 100_000
)

// A Case is one problem of a text, with the answers that the text gives.
type Case struct {
	Problem engine.Problem
	Line    int // where the problem starts
	// Expected is the answer that the text calls right, or nil. Output is the
	// learner's own, and is nil unless the text sets it beside an expected one.
	Expected, Output *Claim
}

// A Reading is what a text was taken to say.
type Reading struct {
	Cases []Case // at least one
	How   string // how the text was read, in one sentence
	// Bare says that the values have no names, so that their order matters. It
	// is set even when the text is refused: another [Judge] may make sense of it.
	Bare            bool
	Title, Question string // of a saved problem
}

var namedValue = regexp.MustCompile(`(\w+)\s*[=:]\s*([-+.\w/]+)`)

// Read reads the problems of a text. Bad input gives an [*engine.InputError]
// that names the line.
func Read(r io.Reader, o Options) (Reading, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxText))
	if err != nil {
		return Reading{}, err
	}
	text, reading, d := typed(string(data)), Reading{How: "Read as named values."}, draft{line: 1}
	var file struct {
		Title, Question string
		Problem         struct {
			Rows, Columns, Moves, Start json.RawMessage
			Piece, Edge                 string
			Holes, Targets              []json.RawMessage
		}
	}
	if json.Unmarshal(data, &file) == nil && file.Problem.Rows != nil {
		p := file.Problem
		reading = Reading{How: "Read as a saved problem.", Title: file.Title, Question: file.Question}
		for k, text := range map[key]string{keyRows: string(p.Rows), keyColumns: string(p.Columns), keyMoves: string(p.Moves),
			keyStart: string(p.Start), keyPiece: p.Piece, keyEdge: p.Edge, keyHoles: "-", keyTargets: "-"} {
			if text != "" {
				d.set(k, entry{text: text, line: 1})
			}
		}
		areas := func(list []json.RawMessage) (entries []entry) {
			for _, a := range list {
				text := strings.ReplaceAll(strings.Join(strings.Fields(string(a)), ""), "],[", ":")
				entries = append(entries, entry{text: strings.Trim(text, "[]"), line: 1})
			}
			return entries
		}
		d.holes, d.targets = areas(p.Holes), areas(p.Targets)
	} else if named := namedValue.FindAllStringSubmatch(strings.ReplaceAll(text, "Input:", ""), -1); named != nil {
		for _, m := range named {
			d.set(keyOf(m[1]), entry{text: m[2], name: m[1], line: 1})
		}
	} else {
		reading = Reading{How: "Read as bare numbers: " + o.Order.String() + ".", Bare: true}
		order, words := o.Order.sequence(), strings.Fields(text)
		keys := append(order[:], keyExpected)
		if len(words) > len(keys) {
			return reading, refuseLine(1, "a problem is four numbers, not %d", len(words))
		}
		for i, word := range words {
			d.set(keys[i], entry{text: word, line: 1})
		}
	}
	if o.FromOne && (reading.Bare || !o.bareOnly) {
		d.origin = 1
	}
	o.override(&d)
	if missing := d.missing(); missing != nil {
		return reading, refuseLine(1, "missing %s", listed(missing))
	}
	c := Case{Line: 1}
	if c.Problem, err = d.problem(); err != nil {
		return reading, err
	}
	for _, k := range []key{keyOutput, keyExpected} {
		if d.has(k) {
			claim, err := ParseClaim(d.values[k].text)
			if err != nil {
				return reading, atLine(1, err)
			}
			c.Output, c.Expected = c.Expected, &claim
		}
	}
	reading.Cases = []Case{c}
	return reading, nil
}
