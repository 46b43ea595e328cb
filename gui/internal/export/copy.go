package export

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
)

// A Markup is a way to write a result for pasting into a document.
type Markup struct {
	Name string

	// maxColumns is the widest board that makes a usable table.
	maxColumns int
	answer     func(question, problem string, r format.Rounded) string
	number     func(Form, format.Number) string
	// table numbers the rows and columns from the top left square, if at all.
	table func(rows [][]string, corner engine.Square) (string, error)
}

// Markups lists plain text, Markdown and LaTeX.
func Markups() []Markup {
	return []Markup{
		{"Text", 2000, textAnswer, Form.Text, textBoard},
		{"Markdown", 100, markdownAnswer, Form.Text, markdownBoard},
		{"LaTeX", 100, latexAnswer, Form.latex, latexBoard},
	}
}

// Answer writes the answer to p as a sentence, with its fraction if
// the value carries one. For the number alone, as `solve` prints it, there is
// [Form.Text].
func (m Markup) Answer(p engine.Problem, answer format.Number) string {
	const digits = 15
	return m.answer(format.Question(p), format.Describe(p), answer.Equation(math.MaxInt, digits))
}

// Grid writes the job's grid as a table, with its numbers in job.Form.
func (m Markup) Grid(ctx context.Context, job Job) (string, error) {
	job.From, job.Table = 0, TableGrid
	if err := m.checkGrid(job); err != nil {
		return "", err
	}
	frame, err := Compute(ctx, job)
	if err != nil {
		return "", err
	}
	rows := make([][]string, frame.Board().Problem().Rows)
	err = eachRow(ctx, job.quiet(), frame, func(row int, numbers []format.Number) error {
		for _, n := range numbers {
			rows[row] = append(rows[row], m.number(job.Form, n))
		}
		return nil
	})
	if err != nil {
		return "", err
	}
	return m.table(rows, job.corner())
}

func textAnswer(question, problem string, r format.Rounded) string {
	return fmt.Sprintf("%s (%s): %s", question, problem, r)
}

func markdownAnswer(question, problem string, r format.Rounded) string {
	return fmt.Sprintf("%s (%s): **%s**", question, problem, r)
}

// textTable separates squares by tabs, which a spreadsheet takes as cells.
func textTable(rows [][]string) string {
	var b strings.Builder
	for _, row := range rows {
		b.WriteString(strings.Join(row, "\t") + "\n")
	}
	return b.String()
}

// textBoard numbers the rows and columns only if they do not start from 0.
func textBoard(rows [][]string, corner engine.Square) (string, error) {
	if corner != (engine.Square{}) {
		rows = numbered(rows, corner)
	}
	return textTable(rows), nil
}

func markdownBoard(rows [][]string, corner engine.Square) (string, error) {
	rows = numbered(rows, corner)
	var b strings.Builder
	b.WriteString("|" + strings.Join(rows[0], " | ") + " |\n|" + strings.Repeat("--:|", len(rows[0])) + "\n")
	for _, row := range rows[1:] {
		fmt.Fprintf(&b, "| **%s** | %s |\n", row[0], strings.Join(row[1:], " | "))
	}
	return b.String(), nil
}

// numbered puts the columns' numbers above a board, and each row's before it.
func numbered(rows [][]string, corner engine.Square) [][]string {
	table := [][]string{{""}}
	for column := range rows[0] {
		table[0] = append(table[0], strconv.Itoa(corner.Column+column))
	}
	for i, row := range rows {
		table = append(table, slices.Concat([]string{strconv.Itoa(corner.Row + i)}, row))
	}
	return table
}
