package export

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/xuri/excelize/v2"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/picture/surface"
	"knightwalk/gui/internal/result"
)

// summaryMoves is the most moves that the sheet Summary lists.
const summaryMoves = 1001

// A summary is the sheet for people: the question, and the board and the moves
// under their headings. Its numbers are in the job's form, as text unless floats.
type summary struct {
	*workbook
	job         Job
	numbers     numberStyles
	bold, label int
	rows        []cells
}

func (b *workbook) addSummary(ctx context.Context, job Job, history []engine.Totals, grid, last result.Frame, answer string) {
	const spanned = 7 // the columns that a paragraph runs over
	s := summary{
		workbook: b, job: job, numbers: b.numberStyles("right", 6),
		bold:  b.style(excelize.Style{Font: &excelize.Font{Bold: true, Size: 14, Color: headingColour}}),
		label: b.style(excelize.Style{Font: &excelize.Font{Bold: true}, Alignment: &excelize.Alignment{Horizontal: "right"}}),
	}
	b.addSheet(summarySheet)
	s.add(cells{textCell(cmp.Or(job.Title, format.Sentence(format.Describe(job.Problem))), s.bold)})
	question := format.Statement(job.Problem) + " " + format.Asked(job.Problem)
	for _, line := range slices.Concat(wrapped(job.Question, spanned), wrapped(question, spanned)) {
		s.add(cells{line})
	}
	for _, kind := range marks(job.Problem) {
		s.add(cells{textCell(kind[0], s.label), textCell(kind[1], 0)})
	}
	s.add(nil)
	headline := s.numbers.cell(history[len(history)-1].Answer)
	if answer != "" {
		headline = textCell(answer, s.numbers.text)
	}
	s.add(cells{textCell("Answer", s.label), headline})
	if targets := job.Problem.Targets; len(targets) > 1 {
		for i, arrived := range last.RawArrivals() {
			s.add(cells{textCell("At "+format.AreaText(targets[i]), s.label), s.cell(arrived)})
		}
	}
	s.addBoard(ctx, grid)
	s.addTotals(ctx, history)
	lay := func(w *excelize.StreamWriter) error { return w.SetColWidth(1, legible+1, summaryColumn) }
	b.put(ctx, sheet{name: summarySheet, lay: lay}, s.rows)
}

// summaryColumn is the width of the sheet's columns, in digits.
const summaryColumn = 13

// wrapped breaks text into lines that run over about so many columns.
func wrapped(text string, columns int) []string {
	style := surface.Style{Size: 1}
	return style.Wrap(text, style.Width("0")*summaryColumn*float64(columns))
}

func (s *summary) add(row cells) { s.rows = append(s.rows, row) }

func (s *summary) cell(n format.Number) excelize.Cell {
	if s.job.Form.NeedsExact() {
		return textCell(s.job.Form.Text(n), s.numbers.text)
	}
	return s.numbers.cell(n.Chance)
}

func (s *summary) addBoard(ctx context.Context, grid result.Frame) {
	p, corner := grid.Board().Problem(), s.job.corner()
	s.add(nil)
	s.add(cells{textCell(gridTitle(s.job), s.bold)})
	if max(p.Rows, p.Columns) > legible {
		s.add(cells{"A board of more than " + strconv.Itoa(legible) + " squares a side is only on the sheet Grid, in decimals."})
		return
	}
	header := []string{""}
	for column := range p.Columns {
		header = append(header, "Column "+strconv.Itoa(corner.Column+column))
	}
	s.add(s.headings(header))
	var err error
	if s.job.Form.NeedsExact() {
		grid, err = grid.WithExact(ctx, nil)
	} else {
		s.colourByValue(summarySheet, len(s.rows), 1, p)
	}
	if s.fail(err); err != nil {
		return
	}
	s.fail(eachRow(ctx, s.job.quiet(), grid, func(row int, numbers []format.Number) error {
		line := cells{textCell("Row "+strconv.Itoa(corner.Row+row), s.label)}
		for _, n := range numbers {
			line = append(line, s.cell(n))
		}
		s.add(line)
		return nil
	}))
}

func (s *summary) addTotals(ctx context.Context, history []engine.Totals) {
	job, header := s.job.whole(), []string{"Move", "On the board", "Fallen"}
	if len(job.Problem.Targets) > 0 {
		header = append(header, "Arrived")
	}
	s.add(nil)
	s.add(cells{textCell("The totals after each move", s.bold)})
	if job.At >= summaryMoves {
		job.At = summaryMoves - 1
		s.add(cells{"The moves after " + format.Grouped(job.At) + " are only on the sheet Moves, in decimals."})
	}
	s.add(s.headings(header))
	add := func(move int, t format.Totals) error {
		s.add(cells{excelize.Cell{StyleID: s.label, Value: move}, s.cell(t.OnBoard), s.cell(t.Fallen), s.cell(t.Arrived)}[:len(header)])
		return nil
	}
	if job.Form.NeedsExact() {
		s.fail(eachTotals(ctx, job, add))
		return
	}
	for move, t := range history[:job.At+1] {
		s.fail(add(move, format.FloatTotals(t)))
	}
}
