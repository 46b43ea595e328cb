package export

import (
	"cmp"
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
	words      func(string) string
	table      func(rows [][]string) (string, error) // whose first row is its header
	rowLabel   string                                // a pattern for the number of a board's row
	bare       bool                                  // a board from (0,0) has no labels, so that it pastes as it is
}

// Markups lists plain text, Markdown and LaTeX.
func Markups() []Markup {
	return []Markup{
		{"Text", 2000, textAnswer, Form.Text, textWords, textTable, "%d", true},
		{"Markdown", 100, markdownAnswer, Form.Text, markdownWords.Replace, markdownTable, "**%d**", false},
		{"LaTeX", 100, latexAnswer, Form.latex, latexBox, latexTable, "%d", false},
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
	return m.board(rows, job.corner())
}

// Table writes a view's table, with its numbers in job.Form.
func (m Markup) Table(ctx context.Context, v View, job Job) (string, error) {
	if v.Walk {
		return m.Grid(ctx, job)
	}
	if err := cmp.Or(v.checkForm(job.Form), m.checkColumns(len(v.Rows[0]))); err != nil {
		return "", err
	}
	rows := v.texts(func(n format.Number) string { return m.number(job.Form, n) }, m.words)
	if v.Header == nil {
		return m.board(rows, engine.Square{})
	}
	return m.table(rows)
}

// board numbers the rows and columns from the top left square.
func (m Markup) board(rows [][]string, corner engine.Square) (string, error) {
	if m.bare && corner == (engine.Square{}) {
		return m.table(rows)
	}
	table := [][]string{{""}}
	for column := range rows[0] {
		table[0] = append(table[0], strconv.Itoa(corner.Column+column))
	}
	for i, row := range rows {
		table = append(table, slices.Concat([]string{fmt.Sprintf(m.rowLabel, corner.Row+i)}, row))
	}
	return m.table(table)
}

func textAnswer(question, problem string, r format.Rounded) string {
	return fmt.Sprintf("%s (%s): %s", question, problem, r)
}

func markdownAnswer(question, problem string, r format.Rounded) string {
	return fmt.Sprintf("%s (%s): **%s**", question, problem, r)
}

func textWords(text string) string { return notFormula(strings.Join(strings.Fields(text), " ")) }

var markdownWords = strings.NewReplacer(`\`, `\\`, "|", `\|`, "*", `\*`, "<", `\<`, "[", `\[`, "`", "\\`", "\n", " ")

// textTable separates cells by tabs, as a spreadsheet takes them.
func textTable(rows [][]string) (string, error) {
	var b strings.Builder
	for _, row := range rows {
		b.WriteString(strings.Join(row, "\t") + "\n")
	}
	return b.String(), nil
}

func markdownTable(rows [][]string) (string, error) {
	var b strings.Builder
	for i, row := range rows {
		b.WriteString("| " + strings.TrimPrefix(strings.Join(row, " | "), " ") + " |\n")
		if i == 0 {
			b.WriteString("|" + strings.Repeat("--:|", len(row)) + "\n")
		}
	}
	return b.String(), nil
}
