// Package export writes results as files, on an [io.Writer].
//
// A [Job] says what to write and a [Format] how. Every format checks its
// limits before any work, streams what may be long, and stops when its context
// is cancelled.
package export

import (
	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/parse"
	"knightwalk/gui/internal/picture/figure"
	"knightwalk/gui/internal/picture/heatmap"
	"knightwalk/gui/internal/picture/palette"
	"knightwalk/gui/internal/result"
)

// A Job is a problem and the choices of `knightwalk export`. A format reads
// only the options that [Format.Uses] reports.
type Job struct {
	Problem engine.Problem
	// Title and Question, which may be empty, head a figure. They are kept in a
	// saved problem, with the name of its View.
	Title, Question, View string

	// At is the move of a still or a grid, and the last move of an animation
	// or of a table of moves or cells, which all begin at From.
	From, At int
	// SideBySide makes a figure show each move from From to At.
	SideBySide bool
	// Direction says whether a grid shows where the piece is, or the answer from each start.
	Direction result.Direction
	// SquaresOnly says that no answer will be shown: see [result.Frame.SquaresOnly].
	SquaresOnly bool

	Table Table
	Form  Form

	Theme  *palette.Theme
	Scale  heatmap.Scale
	Values heatmap.Values
	Width  int // in pixels; 0 suits the format and the number of boards
	// Worksheet leaves a figure's last board blank, to fill in.
	Worksheet bool
	// Page is the paper of a PDF. On paper a worksheet is followed by its solution.
	Page figure.Page
	// Speed is in moves a second; 0 plays any run in at most 20 seconds.
	Speed float64

	// Progress, if not nil, is told the share of the work done, from 0 to 1,
	// on the goroutine that writes.
	Progress func(done float64)
}

// NewJob returns the job with every option at its default. Start from it, not
// from the zero Job.
func NewJob(p engine.Problem) Job {
	return Job{Problem: p, At: p.Moves, Theme: palette.Paper}
}

func (j Job) report(done float64) {
	if j.Progress != nil {
		j.Progress(done)
	}
}

// part returns the job with its progress scaled into a stretch of the whole.
func (j Job) part(from, to float64) Job {
	if whole := j.Progress; whole != nil {
		j.Progress = func(done float64) { whole(from + (to-from)*done) }
	}
	return j
}

// quiet returns the job without its progress.
func (j Job) quiet() Job {
	j.Progress = nil
	return j
}

// whole returns the job for the totals of every move, whichever grid it shows.
func (j Job) whole() Job {
	j.From, j.At, j.Direction = 0, j.Problem.Moves, result.Forward
	return j
}

// shortened returns the problem that ends at the move j.At.
func (j Job) shortened() engine.Problem {
	p := j.Problem
	p.Moves = j.At
	return p
}

// ReadMoves sets the job's first and last move from what was typed for them.
func (j *Job) ReadMoves(from, to string) (err error) {
	if j.From, err = wholeNumber("the first move", from, 0, j.Problem.Moves); err == nil {
		j.At, err = wholeNumber("the move", to, 0, j.Problem.Moves)
	}
	return err
}

// ReadWidth sets the job's width from what was typed for it.
func (j *Job) ReadWidth(text string) (err error) {
	j.Width, err = wholeNumber("the width in pixels", text, MinWidth, MaxWidth)
	return err
}

func wholeNumber(name, text string, least, most int) (int, error) {
	// The form's field for moves reads any whole number that is wanted here.
	p, errs := parse.Fields{Size: "1", Moves: text, Row: "0", Column: "0"}.Apply(engine.Problem{})
	if len(errs) > 0 || p.Moves < least || p.Moves > most {
		return 0, format.Refuse("%s must be a whole number from %d to %s", name, least, format.Grouped(most))
	}
	return p.Moves, nil
}
