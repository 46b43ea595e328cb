package export

import (
	"context"
	"fmt"
	"math"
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
	table      func(rows [][]string) string
}

// Markups lists plain text, Markdown and LaTeX.
func Markups() []Markup {
	return []Markup{
		{"Text", 2000, textAnswer, Form.Text, textTable},
		{"Markdown", 100, markdownAnswer, Form.Text, markdownTable},
		{"LaTeX", 100, latexAnswer, Form.latex, latexTable},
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
	rows := make([][]string, job.Problem.Rows)
	err = eachRow(ctx, job.quiet(), frame, func(row int, numbers []format.Number) error {
		for _, n := range numbers {
			rows[row] = append(rows[row], m.number(job.Form, n))
		}
		return nil
	})
	if err != nil {
		return "", err
	}
	return m.table(rows), nil
}

func textAnswer(question, problem string, r format.Rounded) string {
	return fmt.Sprintf("%s (%s): %s", question, problem, r)
}

func markdownAnswer(question, problem string, r format.Rounded) string {
	return fmt.Sprintf("%s (%s): **%s**", question, problem, r)
}

func latexAnswer(question, problem string, r format.Rounded) string {
	return fmt.Sprintf("%s (%s): $P %s$", question, strings.ReplaceAll(problem, "×", `$\times$`), r.LaTeX())
}

// textTable separates squares by tabs, which a spreadsheet takes as cells.
func textTable(rows [][]string) string {
	var b strings.Builder
	for _, row := range rows {
		b.WriteString(strings.Join(row, "\t") + "\n")
	}
	return b.String()
}

func markdownTable(rows [][]string) string {
	var b strings.Builder
	b.WriteString("| |")
	for column := range rows[0] {
		fmt.Fprintf(&b, " %d |", column)
	}
	b.WriteString("\n|" + strings.Repeat("--:|", len(rows[0])+1) + "\n")
	for i, row := range rows {
		fmt.Fprintf(&b, "| **%d** | %s |\n", i, strings.Join(row, " | "))
	}
	return b.String()
}

// latexTable needs no package: a matrix would need amsmath and stop at ten columns.
func latexTable(rows [][]string) string {
	var b strings.Builder
	b.WriteString("\\[\n\\begin{array}{r|" + strings.Repeat("c", len(rows[0])) + "}\n")
	for column := range rows[0] {
		fmt.Fprintf(&b, " & %d", column)
	}
	b.WriteString(" \\\\ \\hline\n")
	for i, row := range rows {
		b.WriteString(strconv.Itoa(i))
		for _, text := range row {
			b.WriteString(" & " + text)
		}
		b.WriteString(" \\\\\n")
	}
	b.WriteString("\\end{array}\n\\]\n")
	return b.String()
}
