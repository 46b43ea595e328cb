package export

import (
	"cmp"
	"context"
	"image"
	"image/png"
	"io"

	"knightwalk/engine"
	"knightwalk/gui/internal/notation"
	"knightwalk/gui/internal/picture"
)

// The limits on a picture.
const (
	MinWidth  = 16 // pixels
	MaxWidth  = 4096
	maxBoards = 12 // side by side
)

// legible is the longest side of a board whose squares can have room for a
// value. A larger one is spared the exact arithmetic.
const legible = 100

// figureFormat returns a format for still pictures. By default it has so many
// pixels to the figure's unit.
func figureFormat(extension, name string, density float64, encode func(*picture.Figure, io.Writer, int) error) Format {
	const options = OptionAt | OptionRange | OptionView | OptionLook | OptionWorksheet
	write := func(ctx context.Context, w io.Writer, job Job) error {
		figure, err := stillFigure(ctx, job.part(0, 0.9))
		if err != nil {
			return err
		}
		units, _ := figure.Size()
		return encode(figure, w, cmp.Or(job.Width, min(int(units*density), MaxWidth)))
	}
	return Format{extension, name, options, checkFigure, write, previewFigure}
}

func encodePNG(figure *picture.Figure, w io.Writer, width int) error {
	return png.Encode(w, painted(figure, width))
}

func painted(figure *picture.Figure, width int) *image.RGBA {
	img := image.NewRGBA(figure.Bounds(width))
	figure.Paint(img)
	return img
}

func checkFigure(job Job) error {
	if boards := job.At - job.From + 1; job.SideBySide && boards > maxBoards {
		return notation.Refuse("a figure is limited to %d boards side by side, not %s; choose fewer moves, or a GIF",
			maxBoards, notation.Grouped(boards))
	}
	return checkLook(job)
}

func checkLook(job Job) error {
	if job.Width != 0 && (job.Width < MinWidth || job.Width > MaxWidth) {
		return notation.Refuse("a picture must be %d to %s pixels wide, not %s", MinWidth, notation.Grouped(MaxWidth), notation.Grouped(job.Width))
	}
	return job.valuesForm().Check(job.shortened())
}

// valuesForm returns the form of the numbers that the squares of a picture show.
func (j Job) valuesForm() Form {
	return Form{Exact: j.Values == picture.Fractions, Paths: j.Values == picture.Paths}
}

// newFigure returns the job's figure with so many panels, all still empty.
func newFigure(job Job, panels int) *picture.Figure {
	figure := &picture.Figure{
		Theme: job.Theme, Problem: job.Problem, Panels: make([]picture.Panel, panels),
		Scale: job.Scale, Values: job.Values,
	}
	if job.Starts {
		figure.View = picture.Starts
	}
	return figure
}

func stillFigure(ctx context.Context, job Job) (*picture.Figure, error) {
	if !job.SideBySide {
		job.From = job.At
	}
	figure := newFigure(job, job.At-job.From+1)
	figure.Worksheet = job.Worksheet
	r, err := newReel(ctx, &job, figure)
	for i := 0; i < len(figure.Panels) && err == nil; i++ {
		figure.Panels[i], err = r.panel(ctx, job.From+i, job)
	}
	if err != nil {
		return nil, err
	}
	figure.Answer, err = r.answer(ctx, job)
	return figure, err
}

// A reel runs forwards through the moves of a picture. Its colours come from
// floats; fractions and paths need an exact grid beside them.
type reel struct{ float, exact Grid }

// newReel also sets the top of the figure's scale, if that takes a pass over
// the whole run. It leaves the job with the rest of its progress.
func newReel(ctx context.Context, job *Job, figure *picture.Figure) (*reel, error) {
	var r reel
	var err error
	job.Form = Form{}
	if r.float, err = firstGrid(ctx, *job); err != nil {
		return nil, err
	}
	if job.Scale == picture.WholeRun {
		if figure.RunPeak, err = runPeak(ctx, job.part(0, 0.4)); err != nil {
			return nil, err
		}
		*job = job.part(0.4, 1)
	}
	if job.Values.Exact() && max(job.Problem.Rows, job.Problem.Columns) <= legible {
		exact := *job
		exact.Form = job.valuesForm()
		r.exact, err = firstGrid(ctx, exact)
	}
	return &r, err
}

// runPeak returns the largest chance on any square after move 0.
func runPeak(ctx context.Context, job Job) (peak engine.Chance, err error) {
	job.From, job.At = min(1, job.Problem.Moves), job.Problem.Moves
	err = eachGrid(ctx, job, func(g Grid) error {
		if top := g.float.Peak(); top.Compare(peak) > 0 {
			peak = top
		}
		return nil
	})
	return peak, err
}

// panel goes on to a move, which is no earlier than the last one.
func (r *reel) panel(ctx context.Context, move int, job Job) (_ picture.Panel, err error) {
	if r.exact.exact != nil {
		if r.exact, err = r.exact.seek(ctx, move, job); err != nil {
			return picture.Panel{}, err
		}
		job = job.quiet() // the floats take no time beside that
	}
	r.float, err = r.float.seek(ctx, move, job)
	return picture.Panel{Frame: r.float.float, Exact: r.exact.exact}, err
}

// answer returns the answer after the problem's last move.
func (r *reel) answer(ctx context.Context, job Job) (_ *notation.Value, err error) {
	g := r.float
	switch {
	case job.Starts:
		g, err = Compute(ctx, job.whole().quiet())
	case r.exact.exact != nil && r.exact.move() == job.Problem.Moves:
		g = r.exact
	default:
		g, err = g.seek(ctx, job.Problem.Moves, job.quiet())
	}
	if err != nil {
		return nil, err
	}
	return new(g.Answer()), nil
}
