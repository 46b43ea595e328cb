package view

import (
	"context"
	"io"
	"path/filepath"

	"fyne.io/fyne/v2"

	"knightwalk/gui/internal/export"
	"knightwalk/gui/internal/notation"
	"knightwalk/gui/internal/picture"
	"knightwalk/gui/internal/state"
	"knightwalk/gui/internal/window/control"
)

// exporter is the export dialog, and the ways to copy a result.
type exporter struct {
	canvas    fyne.Canvas
	session   *state.Session
	clipboard *clipboard
	copying   *state.Task
}

func newExporter(window fyne.Window, session *state.Session, clipboard *clipboard) *exporter {
	return &exporter{window.Canvas(), session, clipboard, session.NewTask()}
}

// newExportSaver returns a saver that starts in the folder of the last export.
func newExportSaver(c fyne.Canvas, session *state.Session, toast *toast, name string) *saver {
	s := newSaver(c, session, "Export", state.StartingFolder(session.Settings().ExportFolder), name)
	s.written = func(path string) {
		session.ChangeSettings(func(all *state.Settings) { all.ExportFolder = filepath.Dir(path) })
		toast.say("Exported " + state.ShortPath(path))
	}
	return s
}

// An exportDialog keeps a plan, its name, its options and its preview in step.
type exportDialog struct {
	plan    *state.Plan
	saver   *saver
	options *exportOptions
	preview *exportPreview
}

func (e *exporter) open() { e.show() }

func (e *exporter) show() *exportDialog {
	e.session.Playback.Step(0) // the board behind the dialog stays on the move to export
	plan := state.NewPlan(e.session)
	d := &exportDialog{plan: plan, preview: newExportPreview(e.canvas, e.session)}
	d.saver = newExportSaver(e.canvas, e.session, e.clipboard.toast, plan.Named(state.FileName(plan.Options.Problem)))
	d.options = newExportOptions(plan, d.chooseFormat, d.update)
	d.saver.prepare, d.saver.closed = d.prepare, d.preview.stop
	d.saver.stopped = func() { d.preview.resume(plan) }
	d.saver.name.OnChanged = d.renamed
	d.options.onSubmit(d.saver.submit)
	d.saver.show("Export "+notation.Describe(plan.Options.Problem), fyne.NewSize(980, 610), control.Row(control.Padding+4,
		control.Sized(340, 0, control.Column(10, d.saver.destination(), d.options.Container)),
		control.Grow(d.preview.Container),
	))
	d.update()
	return d
}

func (d *exportDialog) renamed(name string) {
	d.saver.renamed()
	before := d.plan.Format.Extension
	if d.plan.Rename(name); d.plan.Format.Extension != before {
		d.update()
	}
}

func (d *exportDialog) chooseFormat(format export.Format) {
	d.plan.Format = format
	d.saver.offered = d.plan.Named(d.saver.offered)
	if d.saver.name.Text == "" {
		d.saver.name.Replace(d.saver.offered)
	}
	d.saver.name.Replace(d.plan.Named(d.saver.name.Text))
	d.update()
}

func (d *exportDialog) update() {
	d.options.update()
	d.saver.clearMessage()
	d.saver.dialog.Refresh()
	d.preview.show(d.plan)
}

func (d *exportDialog) prepare(path string) (string, fileWriter, error) {
	path, err := d.plan.Path(path)
	if err != nil {
		return "", nil, err
	}
	format := d.plan.Format
	job, err := d.plan.Job()
	if err != nil {
		return "", nil, err
	}
	d.preview.giveWay()
	return path, func(ctx context.Context, w io.Writer, progress func(float64)) error {
		job.Progress = progress
		return format.Write(ctx, w, job)
	}, nil
}

func (e *exporter) fileCommands() []command {
	return []command{{label: "Export…", key: fyne.KeyE, with: ctrl, run: e.open}}
}

func (e *exporter) copyCommands() []command {
	each := func(put func(export.Markup)) func() []command {
		return func() []command {
			var commands []command
			for _, markup := range export.Markups() {
				commands = append(commands, command{
					label: markup.Name, run: func() { put(markup) }, enabled: func() bool { return e.session.Result().Answered() },
				})
			}
			return commands
		}
	}
	return []command{
		{label: "Copy answer as", items: each(e.copyAnswer)},
		{label: "Copy grid as", items: each(e.copyGrid)},
		{label: "Copy command line", run: func() { e.clipboard.put("the command", notation.Command(e.session.Result().Problem)) }},
	}
}

func (e *exporter) copyAnswer(markup export.Markup) {
	r := e.session.Result()
	problem, answer := r.Problem, r.Answer()
	e.copy("the answer", func(context.Context) (string, error) { return markup.Answer(problem, answer), nil })
}

// copyGrid copies the move on show, in fractions or paths if the squares show those.
func (e *exporter) copyGrid(markup export.Markup) {
	job, values := export.NewJob(e.session.Result().Problem), e.session.Settings().Values
	job.At, job.Direction = e.session.Playback.Move(), e.session.View().Direction()
	job.Form = export.Form{Exact: values == picture.Fractions, Paths: values == picture.Paths}
	e.copy("the grid of move "+notation.Grouped(job.At), func(ctx context.Context) (string, error) { return markup.Grid(ctx, job) })
}

func (e *exporter) copy(what string, write func(context.Context) (string, error)) {
	e.clipboard.toast.say("Copying " + what + "…")
	e.copying.Start(func(ctx context.Context, deliver func(func())) {
		text, err := write(ctx)
		deliver(func() {
			if err != nil {
				control.Tell(e.canvas, "Nothing was copied", sentenceOf(err))
				return
			}
			e.clipboard.put(what, text)
		})
	})
}
