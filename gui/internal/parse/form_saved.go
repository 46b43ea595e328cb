package parse

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strings"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
)

// A savedFile is a .knightwalk file, as [format.Saved] writes it.
type savedFile struct {
	Format   json.Number     `json:"format"`
	Title    string          `json:"title"`
	Question string          `json:"question"`
	View     string          `json:"view"`
	Problem  json.RawMessage `json:"problem"`
}

// A savedProblem is what [format.ProblemJSON] writes.
type savedProblem struct {
	Size    string       `json:"size"`
	Rows    json.Number  `json:"rows"`
	Columns json.Number  `json:"columns"`
	Moves   json.Number  `json:"moves"`
	Start   savedPlace   `json:"start"`
	Piece   string       `json:"piece"`
	Edge    string       `json:"edge"`
	Holes   []savedPlace `json:"holes"`
	Targets []savedPlace `json:"targets"`
	Traps   []savedPlace `json:"traps"`
	Walls   []savedPlace `json:"walls"`
}

// A savedPlace is a word, a square or two squares, each as it would be typed.
type savedPlace []string

func (p *savedPlace) UnmarshalJSON(data []byte) error {
	var word string
	var square []json.Number
	var pair []savedPlace
	switch {
	case json.Unmarshal(data, &word) == nil:
		*p = savedPlace{word}
	case json.Unmarshal(data, &square) == nil && len(square) == 2:
		*p = savedPlace{square[0].String() + "," + square[1].String()}
	case bytes.Count(data, []byte("[")) <= 3 && json.Unmarshal(data, &pair) == nil && len(pair) == 2 && len(pair[0]) == 1 && len(pair[1]) == 1:
		*p = savedPlace{pair[0][0], pair[1][0]}
	default:
		return refuse(engine.FieldOther, "a square is written [row, column], not %s", shown(string(data)))
	}
	return nil
}

// DecodeSaved reads a .knightwalk file that the program itself wrote or holds.
// One that a user brings may have been edited, and is for [Read].
func DecodeSaved(data []byte) (format.Saved, error) {
	var file savedFile
	if err := json.Unmarshal(data, &file); err != nil {
		return format.Saved{}, atLine(0, err)
	}
	if err := checkVersion(file.Format.String()); err != nil {
		return format.Saved{}, err
	}
	p, err := DecodeProblem(file.Problem)
	return format.Saved{Problem: p, Title: file.Title, Question: file.Question, View: file.View}, err
}

// DecodeProblem reads what [format.ProblemJSON] wrote. It refuses an unknown name.
func DecodeProblem(data []byte) (engine.Problem, error) {
	var saved savedProblem
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&saved); err != nil {
		return engine.Problem{}, atLine(0, err)
	}
	var d draft
	for k, text := range [...]string{
		keySize: saved.Size, keyRows: saved.Rows.String(), keyColumns: saved.Columns.String(), keyMoves: saved.Moves.String(),
		keyStart: strings.Join(saved.Start, ":"), keyPiece: saved.Piece, keyEdge: saved.Edge,
	} {
		if text != "" {
			d.set(key(k), entry{text: text})
		}
	}
	for i, places := range [...][]savedPlace{saved.Holes, saved.Targets, saved.Traps, saved.Walls} {
		k := keyHoles + key(i)
		d.set(k, entry{})
		for _, place := range places {
			d.addToList(k, entry{text: strings.Join(place, k.joiner())})
		}
	}
	found, err := d.toCase()
	return found.Problem, err
}

// checkVersion refuses a format that this program does not know.
func checkVersion(version string) error {
	switch n, _ := parseWhole(version); {
	case n > format.LatestVersion:
		return refuse(engine.FieldOther, "format %s is newer than this Knightwalk, which reads up to format %d; update it to open this",
			shown(version), format.LatestVersion)
	case n < 1:
		return refuse(engine.FieldOther, "format %s does not exist; this Knightwalk reads formats 1 to %d", shown(version), format.LatestVersion)
	}
	return nil
}

// stepSaved reads one token of the program's own JSON. Only "problem" is read,
// and strictly: to pass over a misspelt rule would answer another problem.
func (s *scanner) stepSaved(t token) {
	depth := len(s.brackets)
	inProblem := depth > 0 && s.brackets[depth-1].problem
	switch {
	case t.is == quoted && s.peek().isSymbol(":"):
		s.savedMember(name{token: t, key: keyOf(t.text), gives: s.next(), leads: true}, inProblem)
	case t.closes():
		if s.close(t); depth == 1 && s.boundary == beforeAll {
			s.fail(refuseLine(t.line, `this JSON has no "problem", or an empty one`))
		}
	case t.isSymbol(",") || t.is == textEnd:
	case inProblem:
		s.fail(refuseLine(t.line, `expected a name in quotes and a colon, not %s`, shown(t.text)))
	case t.opens():
		if s.push(bracket{token: t}); depth == 0 {
			s.boundary = beforeAll
		}
	}
}

func (s *scanner) savedMember(n name, inProblem bool) {
	after := s.cursor
	value := after.nextAcrossLines()
	switch {
	case inProblem && (n.key.isRequired() || n.key.isRule()):
		s.named(n)
	case inProblem:
		s.fail(refuseLine(n.line, "a problem has no %s; it has rows and columns or a size, moves, start, piece, edge, holes, targets, traps and walls", shown(n.text)))
	case n.text == "problem" && value.isSymbol("{"):
		s.cursor = after
		s.push(bracket{token: value, record: true, problem: true})
	case n.key == keyExpected && !value.opens():
		s.named(n)
	}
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
		if err := checkVersion(version); err != nil {
			return atLine(1+strings.Count(text[:at], "\n"), err)
		}
	}
}
