package export

import (
	"cmp"
	"context"
	"image"
	"image/png"
	"io"
	"slices"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/lesson/area"
	"knightwalk/gui/internal/picture/figure"
	"knightwalk/gui/internal/picture/heatmap"
	"knightwalk/gui/internal/result"
)

// legible is the longest side of a board whose squares can have room for a
// value. A larger one is spared the exact arithmetic.
const legible = 100

// figureFormat returns a format for still pictures. By default it has so many
// pixels to the figure's unit.
func figureFormat(extension, name string, more Option, density float64, encode func(*figure.Figure, io.Writer, int) error) Format {
	options := more | OptionAt | OptionRange | OptionView | OptionLook | OptionWorksheet
	write := func(ctx context.Context, w io.Writer, job Job) error {
		figure, err := stillFigure(ctx, job.part(0, 0.9))
		if err != nil {
			return err
		}
		units, _ := figure.Size()
		return encode(figure, w, cmp.Or(job.Width, min(int(units*density), MaxWidth)))
	}
	return Format{extension, name, options, checkFigure, write, previewFigure, cutsStill}
}

func encodePNG(figure *figure.Figure, w io.Writer, width int) error {
	return png.Encode(w, painted(figure, width))
}

func painted(figure *figure.Figure, width int) *image.RGBA {
	img := image.NewRGBA(figure.Bounds(width))
	figure.Paint(img)
	return img
}

// valuesForm returns the form of the numbers that the squares of a picture show.
func (j Job) valuesForm() Form {
	return Form{Exact: j.Values == heatmap.Fractions, Paths: j.Values == heatmap.Paths}
}

// newFigure returns the job's figure with so many panels, all still empty.
func newFigure(job Job, panels int) *figure.Figure {
	return &figure.Figure{
		Theme: job.Theme, Problem: job.Problem, Scale: job.Scale, Values: job.Values,
		Title: job.Title, Question: job.Question,
		Panels: slices.Repeat([]result.Frame{{Direction: job.Direction}}, panels),
	}
}

// emptyStill returns the job's still picture before any move is made.
func emptyStill(job Job) *figure.Figure {
	boards := 1
	if job.SideBySide {
		boards = min(max(job.At-job.From+1, 1), maxBoards)
	}
	figure := newFigure(job, boards)
	figure.Worksheet, figure.Page, figure.AsksEachSquare = job.Worksheet, job.Page, job.asksEachSquare()
	return figure
}

func cutsStill(job Job) bool { return emptyStill(job).CutsText() }

// asksEachSquare reports whether the job is a worksheet on a walk that nothing can
// end, to which the usual question's answer would be 1.
func (j Job) asksEachSquare() bool {
	p := j.Problem
	falls := p.Edge == engine.Fall && !p.Endless || (p.Edge == engine.Fall || p.Edge == engine.Wrap) && len(p.Holes)+len(p.Walls) > 0
	return j.Worksheet && j.Direction == result.Forward && !falls && len(p.Targets)+len(p.Traps) == 0
}

// largest returns the largest chance on any square.
func largest(frame result.Frame) format.Number {
	var top engine.Square
	for s := range area.Squares(area.Board(frame.Board().Problem())) {
		if frame.At(s).Compare(frame.At(top)) > 0 {
			top = s
		}
	}
	return frame.Value(top)
}

func stillFigure(ctx context.Context, job Job) (*figure.Figure, error) {
	figure := emptyStill(job)
	job.From = job.At + 1 - len(figure.Panels)
	frame, err := firstPanel(ctx, &job, figure)
	for i := 0; i < len(figure.Panels) && err == nil; i++ {
		if frame, err = job.seek(ctx, frame, job.From+i); err == nil {
			figure.Panels[i], err = frame.WithQuickExact(ctx)
		}
	}
	if err != nil {
		return nil, err
	}
	if figure.Answer, err = finalAnswer(ctx, job, frame); err == nil && job.Worksheet && job.Page.IsPaper() {
		figure.Solution, err = solution(ctx, job.quiet(), figure)
	}
	return figure, err
}

// firstPanel returns move 0 of a picture, with a twin if its squares show
// fractions or paths. It also sets the top of the figure's scale, if that takes a
// pass over the whole run, and leaves the job with the rest of its progress.
func firstPanel(ctx context.Context, job *Job, figure *figure.Figure) (result.Frame, error) {
	job.Form = Form{}
	frame, err := job.firstFrame(ctx)
	if err == nil && job.Scale == heatmap.WholeRun {
		figure.RunPeak, err = runPeak(ctx, job.part(0, 0.4))
		*job = job.part(0.4, 1)
	}
	if err == nil && job.Values.Exact() && max(job.Problem.Rows, job.Problem.Columns) <= legible {
		return frame.WithExact(ctx, nil)
	}
	return frame, err
}

// runPeak returns the largest chance on any square after move 0.
func runPeak(ctx context.Context, job Job) (peak engine.Chance, err error) {
	job.From, job.At = min(1, job.Problem.Moves), job.Problem.Moves
	err = eachFrame(ctx, job, func(frame result.Frame) error {
		if top := frame.Peak(); top.Compare(peak) > 0 {
			peak = top
		}
		return nil
	})
	return peak, err
}

// finalAnswer returns the answer after the problem's last move, going on from a
// picture's last frame. It is exact if that frame is, or if that is quick.
func finalAnswer(ctx context.Context, job Job, frame result.Frame) (_ *format.Number, err error) {
	switch {
	case frame.Direction == result.Backward:
		frame, err = Compute(ctx, job.whole().quiet())
	case frame.Move() < job.Problem.Moves:
		frame, err = frame.WithoutExact().Seek(ctx, job.Problem.Moves, nil)
	}
	if err == nil {
		frame, err = frame.WithQuickExact(ctx)
	}
	if err != nil {
		return nil, err
	}
	if job.asksEachSquare() {
		return new(largest(frame)), nil
	}
	return new(frame.Answer()), nil
}
