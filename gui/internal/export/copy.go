package export

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"knightwalk/engine"
	"knightwalk/gui/internal/notation"
)

// maxCopied limits the estimated text of a grid for the clipboard.
const maxCopied = 16e6

// A Markup is a way to write a result for pasting into a document.
type Markup struct {
	Name string

	// maxColumns is the widest board that makes a usable table.
	maxColumns int
	answer     func(question, problem string, r notation.Rounded, fraction string) string
	table      func(rows [][]string) string
}

// Markups lists plain text, Markdown and LaTeX.
func Markups() []Markup {
	return []Markup{
		{"Text", 2000, textAnswer, textTable},
		{"Markdown", 100, markdownAnswer, markdownTable},
		{"LaTeX", 100, latexAnswer, latexTable},
	}
}

// Answer writes the answer to p as a sentence, with its fraction if
// the value carries one. For the number alone, as `solve` prints it, there is
// [Form.Text].
func (m Markup) Answer(p engine.Problem, answer notation.Value) string {
	const digits = 15
	fraction := ""
	if answer.Exact != nil && !answer.Exact.IsInt() {
		fraction = answer.Exact.RatString()
	}
	return m.answer(notation.Question(p), notation.Describe(p), answer.Decimal(digits), fraction)
}

// Grid writes the job's grid as a table, with its numbers in job.Form.
func (m Markup) Grid(ctx context.Context, job Job) (string, error) {
	job.From, job.Table = 0, TableGrid
	if err := cmp.Or(job.Problem.Check(), job.checkMoves(), checkCSV(job)); err != nil {
		return "", err
	}
	if job.Problem.Columns > m.maxColumns {
		return "", notation.Refuse("a %s table is limited to %d columns, not %s; export the grid as CSV instead",
			m.Name, m.maxColumns, notation.Grouped(job.Problem.Columns))
	}
	if size := job.gridBytes(); size > maxCopied {
		return "", notation.Refuse("a copied grid is limited to 16 MB, and this one would be about %.0f MB; export it as CSV instead", size/1e6)
	}
	g, err := Compute(ctx, job)
	if err != nil {
		return "", err
	}
	rows := make([][]string, job.Problem.Rows)
	err = g.eachRow(ctx, job.quiet(), func(row int, numbers []Number) error {
		for _, n := range numbers {
			rows[row] = append(rows[row], job.Form.Text(n))
		}
		return nil
	})
	if err != nil {
		return "", err
	}
	return m.table(rows), nil
}

// equation joins a fraction, which may be empty, to its decimal.
func equation(fraction string, r notation.Rounded) string {
	if fraction == "" {
		return r.String()
	}
	return fraction + " " + r.Sign + " " + r.Text
}

func textAnswer(question, problem string, r notation.Rounded, fraction string) string {
	return fmt.Sprintf("%s (%s): %s", question, problem, equation(fraction, r))
}

func markdownAnswer(question, problem string, r notation.Rounded, fraction string) string {
	return fmt.Sprintf("%s (%s): **%s**", question, problem, equation(fraction, r))
}

func latexAnswer(question, problem string, r notation.Rounded, fraction string) string {
	sign := strings.NewReplacer("≈", `\approx`, "below", "<").Replace(r.Sign)
	if fraction != "" {
		sign = "= " + latexNumber(fraction) + " " + sign
	}
	return fmt.Sprintf("%s (%s): $P %s %s$", question, strings.ReplaceAll(problem, "×", `$\times$`), sign, latexNumber(r.Text))
}

// latexNumber turns "1/16", "4.39e-622" or "<1e-260" into mathematics.
func latexNumber(text string) string {
	if top, bottom, found := strings.Cut(text, "/"); found {
		return `\frac{` + top + `}{` + bottom + `}`
	}
	if digits, power, found := strings.Cut(text, "e"); found {
		exponent, _ := strconv.Atoi(power) // the program wrote it
		return fmt.Sprintf(`%s \times 10^{%d}`, digits, exponent)
	}
	return text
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
			b.WriteString(" & " + latexNumber(text))
		}
		b.WriteString(" \\\\\n")
	}
	b.WriteString("\\end{array}\n\\]\n")
	return b.String()
}
