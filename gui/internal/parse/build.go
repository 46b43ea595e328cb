package parse

import (
	"cmp"
	"fmt"
	"strings"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
)

// A builder turns a draft into a problem, and notes every value that is wrong.
type builder struct {
	problem  engine.Problem
	refusals []*engine.InputError
	brief    bool // for the form, where the value stands beside its message
}

// problem checks a draft that has every value it needs.
func (d *draft) problem() (engine.Problem, error) {
	var b builder
	if b.build(d); len(b.refusals) > 0 {
		return engine.Problem{}, b.refusals[0]
	}
	if err := b.problem.Check(); err != nil {
		return engine.Problem{}, atLine(d.line, err)
	}
	return b.problem, nil
}

// build reads the draft's values over those of b.problem.
func (b *builder) build(d *draft) {
	p := &b.problem
	if d.has(keySize) {
		b.size(d.values[keySize])
	} else {
		p.Rows = b.whole(d.values[keyRows], sideSpan("rows"))
		p.Columns = b.whole(d.values[keyColumns], sideSpan("columns"))
	}
	sized := len(b.refusals) == 0
	if !sized {
		p.Rows, p.Columns = 0, 0
	}
	p.Moves = b.whole(d.values[keyMoves], movesSpan(p.Rows*p.Columns))
	b.start(d)
	b.rules(d)
	if sized {
		buildList(b, d, keyHoles, &p.Holes, squareReader.area)
		buildList(b, d, keyTargets, &p.Targets, squareReader.area)
		buildList(b, d, keyTraps, &p.Traps, squareReader.area)
		buildList(b, d, keyWalls, &p.Walls, squareReader.wall)
	}
}

func (b *builder) note(e entry, err error) {
	if err != nil {
		b.refusals = append(b.refusals, atLine(e.line, err))
	}
}

func (b *builder) size(e entry) {
	if b.problem.Endless = isEndless(e.text); b.problem.Endless {
		b.problem.Rows, b.problem.Columns = 0, 0
		return
	}
	rows, columns := e, e
	rows.text, columns.text = cutSize(e.text)
	if second, _ := cutSize(columns.text); rows.text == "" || second == "" || second != columns.text {
		rows.text = e.text
	}
	if b.problem.Rows = b.whole(rows, sideSpan("board size")); len(b.refusals) == 0 {
		b.problem.Columns = b.whole(columns, sideSpan("board size"))
	}
}

func (b *builder) start(d *draft) {
	p := &b.problem
	row, column, origin := d.values[keyRow], d.values[keyColumn], d.origin
	p.Start, p.AnyStart = engine.Square{}, false
	switch start := d.values[keyStart]; {
	case isAny(start.text):
		p.AnyStart = true
		return
	case start.given:
		origin = originOf(start, origin)
		row, column = entry{line: start.line}, entry{line: start.line}
		var isPair bool
		if row.text, column.text, isPair = cutPair(start.text); !isPair {
			square, err := readerOf(*p, keyStart, origin).square(start.text)
			p.Start = square
			b.note(start, err)
			return
		}
	case !row.given: // on an endless board
		return
	}
	if p.AnyStart = isAny(row.text) && isAny(column.text); p.AnyStart {
		return
	}
	p.Start.Row = b.along(row, engine.FieldRow, "row", p.Rows, origin)
	p.Start.Column = b.along(column, engine.FieldColumn, "column", p.Columns, origin)
}

// along reads the start's row or column, on a side of this length.
func (b *builder) along(e entry, field engine.Field, noun string, side, origin int) int {
	switch n, isWord := placeOf(e.text, side); {
	case isWord:
		return n
	case isAny(e.text):
		b.note(e, refuse(field, "to start on any square, write any for both the row and the column"))
		return 0
	case b.problem.Endless:
		return b.whole(e, span{field: field, noun: noun, low: origin - engine.MaxEndless, high: origin + engine.MaxEndless}) - origin
	}
	return b.whole(e, axisSpan(field, noun, side, origin)) - origin
}

// originOf gives the number of the first row for e: flags always count from 0.
func originOf(e entry, origin int) int {
	if e.line == 0 {
		return 0
	}
	return origin
}

func (b *builder) rules(d *draft) {
	var err error
	if e := d.values[keyPiece]; e.given && !isNull(e) {
		b.problem.Piece, err = engine.ParsePiece(e.text)
		b.problem.Edge = b.problem.Piece.DefaultEdge()
		b.note(e, err)
	}
	if e := d.values[keyEdge]; e.given && !isNull(e) {
		b.problem.Edge, err = engine.ParseEdge(e.text)
		b.note(e, err)
	}
}

// isNull reports whether a text leaves a rule unset, as JSON, Python and tables write it.
func isNull(e entry) bool {
	return e.line > 0 && (e.text == "None" || isAmong(e.text, "null", "-", "—", "n/a"))
}

// buildList replaces a list of the problem's, if the draft has that list.
func buildList[T engine.Area | engine.Wall](b *builder, d *draft, k key, list *[]T, read func(squareReader, string) (T, error)) {
	if !d.has(k) {
		return
	}
	*list = nil
	for _, e := range *d.list(k) {
		item, err := read(readerOf(b.problem, k, originOf(e, d.origin)), e.text)
		if b.note(e, err); err != nil {
			return
		}
		*list = append(*list, item)
	}
}

// A span is the range of a whole number, with the words for refusing one.
type span struct {
	field     engine.Field
	noun      string
	low, high int
	onBoard   bool // the range depends on the board
}

func sideSpan(noun string) span {
	return span{field: engine.FieldSize, noun: noun, low: 1, high: engine.MaxSide}
}

// movesSpan is for a board of so many squares, or 0 when its size is unknown.
func movesSpan(squares int) span {
	most := int(min(engine.MaxMoves, int64(engine.MaxWork)/int64(max(squares, 1))))
	return span{engine.FieldMoves, "moves", 0, most, most < engine.MaxMoves}
}

// axisSpan is for a board with this side, or 0 when its size is unknown.
func axisSpan(field engine.Field, noun string, side, origin int) span {
	return span{field, noun, origin, cmp.Or(side, engine.MaxSide) - 1 + origin, side > 0}
}

// whole reads a whole number, and notes a refusal unless it lies in the span.
func (b *builder) whole(e entry, s span) int {
	n, isWhole := parseWhole(e.text)
	if isWhole && s.low <= n && n <= s.high {
		return n
	}
	subject := s.noun
	if e.name != "" && !strings.Contains(s.noun, strings.ToLower(e.name)) || len(e.name) == 1 {
		subject += " (" + e.name + ")"
	}
	allowed := format.Grouped(s.low) + " to " + format.Grouped(s.high)
	if !isWhole {
		allowed = "a whole number from " + allowed
	}
	if s.onBoard {
		allowed += " on this board"
	}
	if !b.brief {
		allowed += ", not " + shown(e.text)
	}
	b.note(e, refuse(s.field, "%s must be %s%s", subject, allowed, b.reason(e.text, isWhole, s)))
	return s.low
}

// reason ends a refusal with what the range alone does not explain.
func (b *builder) reason(text string, isWhole bool, s span) string {
	switch {
	case !isWhole && oneOrThousand.MatchString(text):
		return fmt.Sprintf("; write %s or %[1]s000", text[:len(text)-4])
	case !isWhole, s.low < 0:
		return ""
	case s.field == engine.FieldRow || s.field == engine.FieldColumn:
		return fmt.Sprintf("; %ss count from %d", s.noun, s.low)
	case s.onBoard && !b.brief:
		return "; squares × moves is limited to 1e11"
	}
	return ""
}
