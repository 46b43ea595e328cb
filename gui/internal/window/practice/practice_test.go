package practice

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"knightwalk/engine"
	"knightwalk/gui/internal/lesson/check"
	"knightwalk/gui/internal/window/state"
	"knightwalk/gui/internal/window/windowtest"
)

type rig struct {
	*Page
	windowtest.Loop
	windowtest.Keyboard
}

func newRig(t *testing.T) rig {
	t.Helper()
	windowtest.NewApp(t, state.Dark)
	r := rig{Loop: windowtest.NewLoop(t)}
	r.Page = NewPage(r.Start(engine.Classic(3, 2, 0, 0)), nil, nil)
	window := test.NewTempWindow(t, r.Content())
	window.Resize(fyne.NewSize(600, 480))
	r.On = window.Canvas()
	return r
}

// sample returns a program of the corpus. It skips the test without Python, except in CI.
func sample(t *testing.T, name string) string {
	t.Helper()
	if _, err := exec.LookPath("python3"); err != nil && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	text, err := os.ReadFile("../../lesson/check/testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// save writes a file as editors do, by renaming.
func save(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path+"~", []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Rename(path+"~", path); err != nil {
		t.Fatal(err)
	}
}

func (r rig) await(verdict check.Verdict) {
	r.T.Helper()
	r.Until("the verdict is "+string(verdict), func() bool { return r.program.Report != nil && r.program.Report.Verdict == verdict })
}

func TestAFileRunsWhenAskedAndAgainWhenSaved(t *testing.T) {
	r, path := newRig(t), filepath.Join(t.TempDir(), "solution.py")
	save(t, path, sample(t, "faulty/no-colon.py"))
	r.session.Importer.Open(path)
	r.Until("it is listed", func() bool { return r.program.Source != nil })
	if r.session.View() != state.PracticeView || r.session.Importer.Last() != nil || r.program.Running() || r.program.Watching() {
		t.Fatalf("opening it: view %d, %+v", r.session.View(), r.program.Program)
	}
	test.Tap(r.program.run)
	if r.await(check.DoesNotBuild); r.program.code.marked != 9 {
		t.Errorf("line %d is marked", r.program.code.marked)
	}
	save(t, path, sample(t, "faulty/leap-missing.py"))
	r.await(check.Wrong)
	if view, err := r.Export(); err != nil || len(view.Rows) != 9 || view.Draw == nil || r.program.code.marked != 0 {
		t.Errorf("its export: %v, %d rows", err, len(view.Rows))
	}

	r.session.Conceal(true)
	if _, err := r.Export(); err == nil || r.program.content().Visible() || r.answer.content().Visible() {
		t.Error("a hidden answer shows")
	}
	r.program.play(r.program.Report.Failing.Problem)
	if !r.session.Result().Problem.Equal(engine.Classic(3, 1, 0, 0)) || r.session.View() != state.WhereView || !r.session.Playback.Playing() {
		t.Errorf("playing it: %v", r.session.Result().Problem)
	}
}

func TestPastedCodeWaitsAndCanBeCancelled(t *testing.T) {
	r := newRig(t)
	r.session.Importer.Paste(sample(t, "faulty/no-memo.py"))
	r.Until("it is listed", func() bool { return r.program.Source != nil })
	if r.Cancel() {
		t.Fatal("pasting ran it")
	}
	test.Tap(r.program.run)
	r.Until("it is under way", func() bool { return r.program.Done > 0 })
	if !r.Cancel() || r.program.Running() || r.program.Report != nil || r.program.run.Text() != "Run" {
		t.Errorf("%+v", r.program.Program)
	}
	if r.program.Paste("hello"); r.program.Err == nil || r.program.Source == nil {
		t.Errorf("other text: %+v", r.program.Program)
	}
}

func TestAFollowUpKeepsEveryKeyAndTheFirstAnswer(t *testing.T) {
	r := newRig(t)
	r.showAnswer()
	checker := r.answer.checker
	reply := func(text string) *state.Reply {
		r.Enter(text)
		r.Until("there is a reply", func() bool { return checker.Reply != nil })
		return checker.Reply
	}
	next := reply("1/64").Diagnosis.Next.Problem
	r.On.Unfocus()
	r.answer.try(next)
	if got := reply("1.0625"); got.Claim.Text != "1.0625" || !strings.Contains(got.Diagnosis.Finding, "both of your answers") {
		t.Errorf("%s: %s", got.Claim.Text, got.Diagnosis.Finding)
	}
	if r.session.Editor.Load(engine.Classic(8, 3, 0, 0)); checker.Earlier != nil {
		t.Error("the answers outlived another problem")
	}
}
