package view

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"

	"knightwalk/engine"
	"knightwalk/gui/internal/export"
	"knightwalk/gui/internal/state"
	"knightwalk/gui/internal/window/control"
)

// A filesRig is a window with only the parts that read and write files.
type filesRig struct {
	loop
	keyboard
	canvas   fyne.Canvas
	session  *state.Session
	files    *files
	exporter *exporter
	folder   string
}

func newFilesRig(t *testing.T) *filesRig {
	t.Helper()
	window := dress(t, state.Light).NewWindow("")
	r := &filesRig{loop: newLoop(t), keyboard: keyboard{window.Canvas()}, canvas: window.Canvas(), folder: t.TempDir()}
	r.session = r.start(engine.Classic(3, 2, 0, 0))
	r.session.ChangeSettings(func(s *state.Settings) { s.ExportFolder = r.folder })
	toast := newToast(r.session)
	r.files = newFiles(window, r.session, toast, newChecker(r.canvas, r.session, nil))
	r.exporter = newExporter(window, r.session, &clipboard{session: r.session, toast: toast})
	window.SetContent(control.Column(0, r.files.content()))
	window.Resize(fyne.NewSize(900, 600))
	r.until("there is an answer", func() bool { return r.session.Result().Status == state.Done })
	return r
}

func (r *filesRig) untilDialogs(n int) {
	r.t.Helper()
	r.until("the dialogs have changed", func() bool { return len(r.canvas.Overlays().List()) == n })
}

func (r *filesRig) read(name string) string {
	r.t.Helper()
	text, err := os.ReadFile(filepath.Join(r.folder, name))
	if err != nil {
		r.t.Fatal(err)
	}
	return string(text)
}

func TestExportWritesTheMoveOnShowAndAsksBeforeReplacing(t *testing.T) {
	const first, second = "0,0,0\n0,0,0.125\n0,0.125,0\n", "0.03125,0,0.015625\n0,0,0\n0.015625,0,0\n"
	r := newFilesRig(t)
	r.session.Playback.Seek(1)
	r.exporter.open()
	r.enter("a.csv")
	r.untilDialogs(0)
	r.session.Playback.Seek(2)
	r.exporter.open()
	r.enter("a.csv")
	if r.untilDialogs(2); r.read("a.csv") != first {
		t.Errorf("before the answer: %q", r.read("a.csv"))
	}
	r.enter("")
	if r.untilDialogs(0); r.read("a.csv") != second {
		t.Errorf("after it: %q", r.read("a.csv"))
	}
}

func TestAFailedExportSaysWhyAndKeepsTheName(t *testing.T) {
	r := newFilesRig(t)
	for name, want := range map[string]string{"a.jpg": ".png", "none/a.png": "does not exist", "none/": "does not exist", " ": "Type a name"} {
		s := r.exporter.show().saver
		r.enter(name)
		r.until("it has failed", func() bool { return !s.task.Running() })
		if !strings.Contains(s.message.Text(), want) || s.name.Text != name || !control.CloseTop(r.canvas) {
			t.Errorf("%q: message %q, name %q", name, s.message.Text(), s.name.Text)
		}
	}
}

func TestNameAndFormatFollowEachOther(t *testing.T) {
	d := newFilesRig(t).exporter.show()
	test.Type(d.saver.name, "a.GIF")
	if d.plan.Format.Extension != ".gif" {
		t.Errorf("format %s", d.plan.Format.Name)
	}
	if d.chooseFormat(export.Formats()[0]); d.saver.name.Text != "a.png" {
		t.Errorf("name %s", d.saver.name.Text)
	}
}

func TestCancellingAnExportLeavesNoFile(t *testing.T) {
	r := newFilesRig(t)
	s, begun := newSaver(r.canvas, r.session, "Export", r.folder, "a"), make(chan struct{})
	s.showPlain("", "", ".csv", func(ctx context.Context, _ io.Writer, _ func(float64)) error {
		close(begun)
		<-ctx.Done()
		return nil
	})
	r.enter("")
	<-begun
	s.cancel()
	r.session.Close()
	if left, err := os.ReadDir(r.folder); len(left) > 0 || err != nil || r.canvas.Overlays().Top() == nil {
		t.Errorf("left %v, %v; dialog %v", left, err, r.canvas.Overlays().Top())
	}
}

func TestASavedProblemOpensAgain(t *testing.T) {
	r := newFilesRig(t)
	r.files.save()
	r.enter(filepath.Join(r.folder, "mine"))
	r.untilDialogs(0)
	r.session.Editor.Load(state.Opening())
	r.files.drop([]fyne.URI{storage.NewFileURI(filepath.Join(r.folder, "mine.knightwalk"))})
	r.until("the drop is open", func() bool { return r.session.Result().Problem.Rows == 3 })
	r.session.Editor.Load(state.Opening())
	r.files.fileCommands()[0].run()
	r.enter("mine.knightwalk")
	r.until("it is open", func() bool { return r.session.Result().Problem.Equal(engine.Classic(3, 2, 0, 0)) })
	if how := r.files.strip.how.Text(); !strings.HasPrefix(how, "mine.knightwalk: ") {
		t.Errorf("the strip says %q", how)
	}
}

func TestAListPlaysByKeysAndExports(t *testing.T) {
	r := newFilesRig(t)
	if r.files.pasteInField("12") || !r.files.pasteInField("n,k,row,column,expected\n3,2,0,0,0.0625\n3,1,0,0,0.5") {
		t.Fatal("a value was taken for a problem, or the reverse")
	}
	r.until("the list is solved", r.files.hasSolvedList)
	r.canvas.Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyDown})
	if verdict := r.files.strip.verdict.Text(); r.session.Result().Problem.Moves != 1 || !strings.Contains(verdict, "line 3") {
		t.Errorf("problem %+v, verdict %q", r.session.Result().Problem, verdict)
	}
	r.files.exportList()
	r.enter("list")
	if r.untilDialogs(0); !strings.HasSuffix(r.read("list.csv"), ",0.25,0.5,,differs\n") {
		t.Errorf("wrote %q", r.read("list.csv"))
	}
}

func TestTheGridOnShowIsCopied(t *testing.T) {
	r := newFilesRig(t)
	r.session.Playback.Seek(1)
	r.exporter.copyGrid(export.Markups()[0])
	r.until("it is copied", func() bool { return !r.exporter.copying.Running() })
	if got := fyne.CurrentApp().Clipboard().Content(); got != "0\t0\t0\n0\t0\t0.125\n0\t0.125\t0\n" {
		t.Errorf("copied %q", got)
	}
}
