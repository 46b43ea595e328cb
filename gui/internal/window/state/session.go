// Package state holds what the window shows: the problem being edited, the
// result of the last run, the move on show and the settings. It knows no widget.
//
// A [Session] and its parts belong to one goroutine, the window's. Work that
// takes time runs in a [Task], which hands its results back to that goroutine.
package state

import (
	"time"

	"knightwalk/engine"
	"knightwalk/gui/internal/result"
)

// A View is one of the things that the middle of the window can show.
type View int

// The views, in the order of their tabs.
const (
	WhereView View = iota
	StartsView
	MethodView
	LongRunView
	CompareView
	PracticeView
)

// Direction says which way the walk is worked out for the view.
func (v View) Direction() result.Direction {
	if v == StartsView {
		return result.Backward
	}
	return result.Forward
}

// A Session is the state of one window.
type Session struct {
	*notifier
	Editor     *Editor
	Playback   *Playback
	Inspector  *Inspector
	Importer   *Importer
	Comparison *Comparison
	Pair       *Pair

	tools        *Tools
	result       *Result
	solving      *Task
	completing   *Task // records a whole run
	longRun      *LongRun
	analyzing    *Task
	slowAnalysis *Task // times that task
	headline     Headline
	settings     Settings
	unsaved      Paintings
	stored       []engine.Problem // the painted problems that were opened, pasted or saved
	autosave     *Autosave        // nil if nothing is kept
	view         View
	selected     *engine.Square
	presenting   bool
	concealed    bool
}

// Opening is the problem of a first start.
func Opening() engine.Problem { return engine.Classic(8, 10, 0, 0) }

// New returns a session that is already running p, which must be valid. post
// must call its argument on the session's goroutine, later and in order.
func New(post func(func()), settings Settings, p engine.Problem) *Session {
	s := &Session{notifier: newNotifier(post), settings: settings, longRun: &LongRun{}}
	s.solving, s.completing, s.analyzing, s.slowAnalysis = s.NewTask(), s.NewTask(), s.NewTask(), s.NewTask()
	s.Playback = newPlayback(s.notifier)
	s.Playback.configure(settings)
	s.Editor = &Editor{notifier: s.notifier, run: s.run, loading: s.loading, draft: draftOf(p), committed: draftOf(p)}
	s.Inspector, s.tools = newInspector(s), newTools(s)
	s.Pair, s.Comparison = newPair(s), newComparison(s)
	s.Editor.Run()
	s.Importer = newImporter(s)
	return s
}

// IsStale reports whether the form differs from the result on show.
func (s *Session) IsStale() bool {
	p, errs := s.Editor.Draft().Problem()
	return len(errs) > 0 || !p.Equal(s.result.Problem)
}

// NeedsTicks reports whether anything changes as time passes.
func (s *Session) NeedsTicks() bool {
	return s.Playback.Playing() || s.result.Working() || s.completing.Running()
}

// Tick lets time pass. The window calls it before each frame that it draws.
func (s *Session) Tick(elapsed time.Duration) {
	s.Playback.tick(elapsed)
	if (s.result.Working() || s.completing.Running()) && s.result.age(elapsed) {
		s.notify(ProgressChanged)
	}
}

// Settings returns the user's choices.
func (s *Session) Settings() Settings { return s.settings }

// ChangeSettings changes some of the user's choices.
func (s *Session) ChangeSettings(change func(*Settings)) {
	change(&s.settings)
	s.Playback.configure(s.settings)
	s.complete()
	s.notify(SettingsChanged)
}

// View returns the view on show.
func (s *Session) View() View { return s.view }

// OnHeatmap reports whether the view on show is a board whose squares can be
// inspected and painted.
func (s *Session) OnHeatmap() bool { return s.view == WhereView || s.view == StartsView }

// ShowView switches to a view.
func (s *Session) ShowView(v View) {
	if v != s.view {
		if s.view = v; !s.Timed() {
			s.Playback.stop()
		}
		s.Playback.setDirection(v.Direction())
		s.notify(ViewChanged)
		s.complete()
		s.analyze()
	}
}

// Selected returns the square being inspected, or nil.
func (s *Session) Selected() *engine.Square { return s.selected }

// Select inspects a square. With nil, or one off the board, it inspects none.
func (s *Session) Select(square *engine.Square) {
	s.selected = nil
	if square != nil && s.result.Problem.Contains(*square) {
		s.selected = new(*square)
	}
	s.Playback.setInspecting(s.selected != nil)
	s.notify(SelectionChanged)
}

// MoveSelection inspects a neighbouring square, or first of all the start.
func (s *Session) MoveSelection(rows, columns int) {
	next := s.result.Problem.Start
	if s.selected != nil {
		next = engine.Square{Row: s.selected.Row + rows, Column: s.selected.Column + columns}
	}
	if s.result.Problem.Contains(next) {
		s.Select(&next)
	}
}

// Presenting reports whether the window is set up for a projector.
func (s *Session) Presenting() bool { return s.presenting }

// Present starts or ends presenting. It starts paused at move 0, with the
// answer concealed.
func (s *Session) Present(on bool) {
	s.Inspector.StopPredicting() // which would otherwise show the answer when it ends
	s.presenting, s.concealed = on, on
	if on {
		s.Playback.Seek(0)
	}
	s.notify(ViewChanged)
}

// Concealed reports whether the answer, and all that follows the move on show,
// is to be kept out of sight.
func (s *Session) Concealed() bool { return s.concealed }

// Conceal hides the answer, or shows it again.
func (s *Session) Conceal(on bool) {
	if on != s.concealed {
		s.concealed = on
		s.notify(ViewChanged)
	}
}
