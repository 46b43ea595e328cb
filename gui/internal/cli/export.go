package cli

import (
	"context"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"knightwalk/engine"
	"knightwalk/gui/internal/export"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/picture/figure"
	"knightwalk/gui/internal/picture/heatmap"
	"knightwalk/gui/internal/picture/palette"
)

// An exporter is the command export with its flags.
type exporter struct {
	source
	destination
	job     export.Job
	longRun string // the view, if it is one of the long run
	given   func(flag string) bool
}

// optionFlags says which of a job's options each flag sets.
var optionFlags = []struct {
	name   string
	option export.Option
}{
	{"at", export.OptionAt},
	{"view", export.OptionView},
	{"table", export.OptionTable},
	{"exact", export.OptionForm},
	{"digits", export.OptionForm},
	{"paths", export.OptionForm},
	{"theme", export.OptionLook},
	{"scale", export.OptionLook},
	{"values", export.OptionLook},
	{"width", export.OptionLook},
	{"worksheet", export.OptionWorksheet},
	{"page", export.OptionPage},
	{"speed", export.OptionSpeed},
}

func (a App) exportCommand() *cobra.Command {
	e := exporter{job: export.NewJob(engine.Problem{})}
	cmd := &cobra.Command{
		Use:   "export [FILE] -o OUT",
		Short: "Write a picture, an animation or a table",
		Long: `Write one problem's result to the file OUT, whose extension picks the format:

  .png .svg .pdf   a figure: the question, its answer and the board
  .gif             the animation
  .csv             the table grid, moves, cells, or matrix: the chance of each step
  .xlsx            the sheets Problem, Moves (with a chart), Grid and Summary
  .json            what solve --json prints, with the tables moves and grid
  .knightwalk      the problem, to open again

A spreadsheet turns 1/8 in a CSV file into a date, and cuts numbers to 15
digits. To open --exact or --paths in one, write .xlsx: see its sheet Summary.

` + problemHelp,
		Example: `  knightwalk export --size 8 --moves 5 --start e2 -o walk.gif
  knightwalk export -n 5 -k 3 --start 0,0 --worksheet --page a4 -o handout.pdf
  echo 3 2 0 0 | knightwalk export --table cells --exact -o cells.csv
  knightwalk export -n 8 --start a1 --edge legal --view stationary --exact -o shares.csv`,
		Args: atMostOneFile,
		RunE: a.interruptible(e.run),
	}
	e.given = cmd.Flags().Changed
	e.addFlags(cmd)
	e.addOutputFlags(cmd, "write to the file `OUT`")
	addFlags(cmd,
		flag{name: "at", kind: "M", usage: "the move to show (default the last), or a range A-B", set: e.setAt},
		e.viewFlag(),
		oneOf("theme", "paper (default), light or dark", palette.Themes(), func(t *palette.Theme) { e.job.Theme = t }),
		oneOf("scale", "scale the colours by move (default), run or log", heatmap.Scales(), func(s heatmap.Scale) { e.job.Scale = s }),
		oneOf("values", "decimal (default), percent, fraction, paths or none", heatmap.AllValues(), func(v heatmap.Values) { e.job.Values = v }),
		flag{name: "width", kind: "PIXELS", usage: "width of a picture, up to 4096", set: whole(&e.job.Width, export.MinWidth, export.MaxWidth)},
		oneOf("page", "a4 or letter, for PDF; a worksheet gains its solution", figure.Papers(), func(p figure.Page) { e.job.Page = p }),
		flag{name: "speed", kind: "RATE", usage: "moves a second in a GIF", set: e.setSpeed},
	)
	cmd.Flags().BoolVar(&e.job.Worksheet, "worksheet", false, "leave a figure's last board blank, to fill in")
	addFlags(cmd, oneOf("table", "for CSV: grid (default), moves, cells or matrix", export.Tables(), func(t export.Table) { e.job.Table = t }))
	addFormFlags(cmd, &e.job.Form)
	return cmd
}

func (e *exporter) setSpeed(value string) (err error) {
	e.job.Speed, err = strconv.ParseFloat(value, 64)
	if err != nil || !export.IsSpeed(e.job.Speed) {
		return errors.New("it must be a number of moves a second, from 0.1 to 1,000,000")
	}
	return nil
}

func (e *exporter) setAt(value string) error {
	first, last, isRange := strings.Cut(strings.ReplaceAll(value, "–", "-"), "-")
	if !isRange {
		first, last = "0", first
	}
	e.job.SideBySide = isRange
	if whole(&e.job.From, 0, engine.MaxMoves)(first) != nil || whole(&e.job.At, 0, engine.MaxMoves)(last) != nil {
		return errors.New("it must be a move from 0 to 1,000,000, such as 5, or a range of them, such as 0-5")
	}
	return nil
}

func (e *exporter) run(ctx context.Context, t *terminal, file string) error {
	kind, err := e.format()
	if err != nil {
		return err
	}
	e.MovesOptional = e.MovesOptional || e.job.Table == export.TableMatrix
	reading, err := e.read(t, file)
	if err != nil {
		return err
	}
	job := e.job
	if job.Problem, err = onlyProblem("export", reading); err != nil {
		return err
	}
	job.Title, job.Question, job.View = reading.Title, reading.Question, reading.View
	if !e.given("at") {
		job.At = job.Problem.Moves
	}
	if kind, err = e.viewFormat(ctx, kind, job); err != nil {
		return err
	}
	if err := kind.Check(job); err != nil {
		return err
	}
	if caution := kind.Caution(job); caution != "" && t.app.StderrIsTerminal {
		t.note(caution + "\n")
	}
	job.Progress = t.showProgress()
	return e.writeFile(ctx, func(w io.Writer) error { return kind.Write(ctx, w, job) })
}

// format returns OUT's format, unless a flag was given that it would ignore.
func (e *exporter) format() (export.Format, error) {
	if e.output == "" {
		return export.Format{}, format.Refuse("export needs a file to write: add -o OUT, ending in one of %s", export.Extensions(0))
	}
	kind, err := export.FormatOf(e.output)
	if err != nil {
		return kind, err
	}
	if err := e.checkLongRun(kind); err != nil {
		return kind, err
	}
	for _, f := range optionFlags {
		if e.given(f.name) && !kind.Uses(f.option) {
			return kind, format.Refuse("--%s does not apply to a %s file, only to %s", f.name, kind.Extension, export.Extensions(f.option))
		}
	}
	if e.job.Table == export.TableMatrix && (e.given("at") || e.given("view")) {
		return kind, format.Refuse("the matrix is the same at every move, so --at and --view do not apply to it")
	}
	if e.job.SideBySide && (!kind.Uses(export.OptionRange) || kind.Uses(export.OptionTable) && e.job.Table == export.TableGrid) {
		return kind, format.Refuse("a grid holds one move, so --at cannot be a range here; a range suits a picture, or --table moves or cells")
	}
	return kind, nil
}
