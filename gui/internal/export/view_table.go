package export

import (
	"cmp"
	"context"
	"encoding/csv"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
)

// A Cell is one entry of a view's table. The zero Cell is empty.
type Cell struct {
	kind   cellKind
	text   string
	real   float64
	number format.Number
	paths  bool // the number is a count of paths, out of all
	exact  bool // a real that belongs in a table of fractions: infinity
}

type cellKind uint8

const (
	wordsCell cellKind = iota
	realCell
	numberCell
)

// Words returns a cell of text, which stays text in every format.
func Words(text string) Cell { return Cell{text: text} }

// Whole returns a cell that holds a whole number.
func Whole[T int | int64](n T) Cell {
	return Cell{kind: realCell, text: strconv.FormatInt(int64(n), 10), real: float64(n)}
}

// Real returns a cell that holds any float.
func Real(x float64) Cell {
	text := strings.NewReplacer("+Inf", "Infinity", "Inf", "Infinity").Replace(strconv.FormatFloat(x, 'g', -1, 64))
	return Cell{kind: realCell, text: text, real: x}
}

// Number returns a cell that holds a chance or the like. A table can be had in
// fractions if all of these are known exactly.
func Number(n format.Number) Cell { return Cell{kind: numberCell, number: n} }

// HasTable reports whether the view has numbers to copy.
func (v View) HasTable() bool { return v.Walk || len(v.Rows) > 0 }

// HasFractions reports whether the view's table can be had in fractions.
func (v View) HasFractions() bool {
	found := false
	for _, row := range v.Rows {
		for _, c := range row {
			if c.kind == numberCell && !c.number.Chance.IsZero() && c.number.Rat() == nil {
				return false
			}
			found = found || c.kind == numberCell || c.exact
		}
	}
	return found
}

func (v View) checkForm(form Form) error {
	switch {
	case form.Paths && !slices.ContainsFunc(v.Rows[0], func(c Cell) bool { return c.paths }):
		return format.Refuse("the %s has no counts of paths", v.Name)
	case form.NeedsExact() && !v.HasFractions():
		return format.Refuse("the %s is not known exactly here, so it can be written only in decimals", v.Name)
	}
	return form.CheckSingle()
}

// texts writes the rows, with one function for numbers and one for words.
func (v View) texts(number func(format.Number) string, words func(string) string) [][]string {
	rows := make([][]string, 0, len(v.Rows)+1)
	if v.Header != nil {
		rows = append(rows, make([]string, len(v.Header)))
		for i, name := range v.Header {
			rows[0][i] = words(name)
		}
	}
	for _, cells := range v.Rows {
		row := make([]string, len(cells))
		for i, c := range cells {
			switch row[i] = c.text; c.kind {
			case numberCell:
				row[i] = number(c.number)
			case wordsCell:
				row[i] = words(c.text)
			}
		}
		rows = append(rows, row)
	}
	return rows
}

// notFormula marks a text that a spreadsheet would run as a formula.
func notFormula(text string) string {
	if strings.IndexAny(text, "=+-@\t\r") == 0 {
		return "'" + text
	}
	return text
}

func (v View) writeCSV(_ context.Context, w io.Writer, job Job) error {
	return csv.NewWriter(w).WriteAll(v.texts(job.Form.Text, notFormula))
}

const tableSheet = "Table"

func (v View) writeWorkbook(ctx context.Context, w io.Writer, job Job) error {
	return buildWorkbook(ctx, w, tableSheet, func(b *workbook) { b.addTable(ctx, job, v) })
}

// addTable gives a view's title, subject and table.
func (b *workbook) addTable(ctx context.Context, job Job, v View) {
	const above = 4 // the rows that stay in sight
	numbers, title := b.numberStyles("right", 9), b.style(excelize.Style{Font: &excelize.Font{Bold: true, Size: 14}})
	label := b.style(excelize.Style{Font: &excelize.Font{Bold: true}, Alignment: &excelize.Alignment{Horizontal: "right", WrapText: true}})
	header, rows := v.labelled()
	lay := func(s *excelize.StreamWriter) error {
		return cmp.Or(s.SetColWidth(1, len(header), 18),
			s.SetPanes(&excelize.Panes{Freeze: true, YSplit: above, TopLeftCell: cellName(above, 0), ActivePane: "bottomLeft"}))
	}
	b.stream(ctx, sheet{tableSheet, above + len(rows), len(header), lay}, func(add func(cells)) {
		add(cells{excelize.Cell{StyleID: title, Value: v.Title}})
		add(cells{cmp.Or(v.Subject, format.Describe(job.Problem))})
		add(nil)
		var line cells
		for _, name := range header {
			line = append(line, excelize.Cell{StyleID: label, Value: format.Sentence(strings.ReplaceAll(name, "_", " "))})
		}
		add(line)
		for _, row := range rows {
			line = line[:0]
			for i, c := range row {
				cell := c.inSheet(numbers, job.Form)
				if i == 0 && v.Header == nil {
					cell.StyleID = label
				}
				line = append(line, cell)
			}
			add(line)
		}
	})
}

// labelled returns the table with a header: a board gets its rows and columns named.
func (v View) labelled() (header []string, rows [][]Cell) {
	if v.Header != nil {
		return v.Header, v.Rows
	}
	header = []string{""}
	for column := range v.Rows[0] {
		header = append(header, "column "+strconv.Itoa(column))
	}
	for i, row := range v.Rows {
		rows = append(rows, slices.Concat([]Cell{Words("Row " + strconv.Itoa(i))}, row))
	}
	return header, rows
}

func (c Cell) inSheet(styles numberStyles, form Form) excelize.Cell {
	switch {
	case c.kind == numberCell && !form.NeedsExact():
		return styles.cell(c.number.Chance)
	case c.kind == numberCell:
		return excelize.Cell{StyleID: styles.text, Value: form.Text(c.number)}
	case c.kind == realCell && !math.IsInf(c.real, 0) && !math.IsNaN(c.real):
		return excelize.Cell{StyleID: styles.text, Value: c.real}
	}
	return excelize.Cell{StyleID: styles.text, Value: c.text}
}

// BoardRows lays a cell for each square, by its index, in the rows of p's board.
func BoardRows(p engine.Problem, cell func(square int) Cell) [][]Cell {
	cells := make([]Cell, p.Rows*p.Columns)
	for i := range cells {
		cells[i] = cell(i)
	}
	return slices.Collect(slices.Chunk(cells, p.Columns))
}
