package diagnose

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/parse"
)

var (
	tupleKey = regexp.MustCompile(`\(-?\d+(, *-?\d+)+\) *[:=]`)
	entry    = regexp.MustCompile(`\((-?\d{1,9}), *(-?\d{1,9})\) *[:=] *\(? *([^\s,(){}]+)`)
)

// readEntries reads a line of a dictionary keyed by square, such as
// "{(1, 2): 0.125, (2, 1): 0.125}". A square that is left out holds 0, and one
// off the board is passed over like a border.
func (r *pasteReader) readEntries(line int, text string) error {
	entries := entry.FindAllStringSubmatch(text, -1)
	if len(entries) != len(tupleKey.FindAllString(text, -1)) {
		return format.Refuse("line %d: each entry must be (row, column): number; print one dictionary for each move", line)
	}
	if !r.sparse {
		if err := r.beginDictionary(line); err != nil {
			return err
		}
	}
	for _, e := range entries {
		row, _ := strconv.Atoi(e[1]) // the pattern admits only numbers that fit
		column, _ := strconv.Atoi(e[2])
		cell, ok := r.parse(e[3])
		if !ok {
			return unreadable(line, e[3])
		}
		if r.problem.Contains(engine.Square{Row: row, Column: column}) {
			r.block.rows[row].cells[column] = cell
		}
	}
	if strings.Contains(text, "}") {
		r.endBlock()
	}
	return nil
}

func (r *pasteReader) beginDictionary(line int) error {
	if err := r.count(line, r.problem.Rows*r.problem.Columns); err != nil {
		return err
	}
	r.endBlock()
	zero, _ := r.parse("0")
	for range r.problem.Rows {
		r.block.rows = append(r.block.rows, pastedRow{line, slices.Repeat([]*parse.Claim{zero}, r.problem.Columns)})
	}
	r.sparse = true
	return nil
}
