package state

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"knightwalk/engine"
	"knightwalk/gui/internal/export"
	"knightwalk/gui/internal/notation"
)

// A Span is a range of moves, as typed.
type Span struct{ From, To string }

func spanOf(from, to int) Span { return Span{strconv.Itoa(from), strconv.Itoa(to)} }

// A Plan is an export as it stands in the dialog, valid or not.
type Plan struct {
	Format export.Format
	// Options holds the choices that are not typed.
	Options export.Job
	Width   string // empty for the format's own

	// Each kind of export keeps its own moves, so that trying one loses nothing.
	still, boards, run Span
}

// NewPlan returns the export of what is on screen, as a PNG figure.
func NewPlan(s *Session) *Plan {
	const boards = 4
	p, move := s.result.Problem, s.Playback.Move()
	last := max(move, min(boards-1, p.Moves))
	plan := &Plan{
		Format: export.Formats()[0], Options: export.NewJob(p),
		still: spanOf(0, move), boards: spanOf(max(0, last+1-boards), last), run: spanOf(0, p.Moves),
	}
	o := &plan.Options
	o.Starts, o.Scale, o.Values, o.Speed = s.view == Starts, s.settings.Scale, s.settings.Values, s.settings.Speed
	return plan
}

// FileName returns a name for a problem's files, with no extension.
func FileName(p engine.Problem) string {
	return fmt.Sprintf("walk-%dx%d-%s", p.Rows, p.Columns, strings.NewReplacer(" ", "-", ",", "").Replace(notation.Count(p.Moves, "move")))
}

// IsFigure reports whether the format is a still picture.
func (p *Plan) IsFigure() bool { return p.Format.Uses(export.OptionWorksheet) }

// Moves returns the moves to export, which the caller may change, and whether
// they are a range. A single move is the span's To.
func (p *Plan) Moves() (span *Span, isRange bool) {
	switch {
	case p.IsFigure() && p.Options.SideBySide:
		return &p.boards, true
	case p.Format.Uses(export.OptionSpeed), p.Format.Uses(export.OptionTable) && p.Options.Table != export.TableGrid:
		return &p.run, true
	}
	return &p.still, false
}

// Rename picks the format by a name's extension, if that is a known one.
func (p *Plan) Rename(name string) {
	if format, err := export.FormatOf(ResolvePath("", name)); err == nil {
		p.Format = format
	}
}

// Named returns a name with the format's extension in place of another format's.
func (p *Plan) Named(name string) string {
	if _, err := export.FormatOf(name); err == nil {
		name = strings.TrimSuffix(name, filepath.Ext(name))
	}
	return name + p.Format.Extension
}

// Path returns the file to write: path, with the format's extension if it has none.
func (p *Plan) Path(path string) (string, error) {
	if filepath.Ext(path) == "" {
		return p.Named(path), nil
	}
	_, err := export.FormatOf(path)
	return path, err
}

// Job returns the export, or what is wrong with it. It leaves out the options
// that the format does not use.
func (p *Plan) Job() (job export.Job, err error) {
	job = p.Options
	job.SideBySide = job.SideBySide && p.IsFigure()
	job.Worksheet = job.Worksheet && p.IsFigure()
	if !p.Format.Uses(export.OptionForm) {
		job.Form = export.Form{}
	}
	if p.Format.Uses(export.OptionAt) {
		span, _ := p.Moves()
		if job.From, err = wholeNumber("the first move", span.From, 0, job.Problem.Moves); err != nil {
			return job, err
		}
		if job.At, err = wholeNumber("the move", span.To, 0, job.Problem.Moves); err != nil {
			return job, err
		}
	}
	if p.Format.Uses(export.OptionLook) && strings.TrimSpace(p.Width) != "" {
		if job.Width, err = wholeNumber("the width in pixels", p.Width, export.MinWidth, export.MaxWidth); err != nil {
			return job, err
		}
	}
	return job, p.Format.Check(job)
}

func wholeNumber(name, text string, least, most int) (int, error) {
	// The form's field for moves reads any whole number that is wanted here.
	p, errs := notation.Fields{Size: "1", Moves: text, Row: "0", Column: "0"}.Apply(engine.Problem{})
	if len(errs) > 0 || p.Moves < least || p.Moves > most {
		return 0, &engine.InputError{Message: fmt.Sprintf("%s must be a whole number from %d to %s", name, least, notation.Grouped(most))}
	}
	return p.Moves, nil
}
