package state

import (
	"context"
	"math"

	"knightwalk/engine"
	"knightwalk/gui/internal/notation"
)

// An Aspect is one of the pictures of the long run.
type Aspect int

// The aspects, in the order of their tabs.
const (
	MovesFromEach Aspect = iota
	EndingMove
	SettledShape
	aspects
)

// An Outlook is what is known so far about the long run of the problem on
// show. Each part is computed only while something shows it.
type Outlook struct {
	Board   *engine.Board // nil if the problem is past the limit
	Summary *engine.LongRun
	Exact   *engine.ExactLongRun
	Err     error // why there is no Summary
	NoExact error // why there is no Exact

	Aspect    Aspect // the one on show
	FromEach  []float64
	Ending    *engine.Ending
	Shape     *engine.Shape
	AspectErr [aspects]error // why one is missing

	Slow      bool // the work in hand has lasted long enough to show
	Cancelled bool

	problem engine.Problem // without its moves, which make no difference
}

// Fates returns the chances of never ending, as OnBoard, falling and arriving.
func (o *Outlook) Fates() notation.Totals {
	s := o.Summary
	fates := notation.TotalsOf(engine.Totals{OnBoard: s.NeverEnds, Fallen: s.Falls, Arrived: s.Arrives}, o.problem, math.MaxInt32)
	if e := o.Exact; e != nil {
		fates.OnBoard.Exact, fates.Fallen.Exact, fates.Arrived.Exact = e.NeverEnds, e.Falls, e.Arrives
	}
	return fates
}

// Outlook returns the long run.
func (s *Session) Outlook() *Outlook { return s.outlook }

// ShowAspect chooses the picture of the long run, and takes up any work that
// was cancelled.
func (s *Session) ShowAspect(a Aspect) {
	s.outlook.Aspect, s.outlook.Cancelled = a, false
	s.analyze()
}

// resetOutlook forgets the long run if p has another.
func (s *Session) resetOutlook(p engine.Problem) {
	if p.Moves = 0; !p.Equal(s.outlook.problem) {
		s.outlook = &Outlook{problem: p, Aspect: s.outlook.Aspect, Err: p.CheckLongRun(false)}
	}
	s.outlook.Cancelled = false
}

// cancelAnalysis stops work on the long run, and reports whether there was any.
func (s *Session) cancelAnalysis() bool {
	if !s.analyzing.Running() {
		return false
	}
	s.outlook.Cancelled = true
	s.analyze()
	return true
}

// analyze begins the next piece of work that is called for, if any.
func (s *Session) analyze() {
	o := s.outlook
	s.analyzing.Cancel()
	if next := s.nextAnalysis(); next == nil {
		s.slowAnalysis.Cancel()
		o.Slow = false
	} else {
		s.slowAnalysis.After(slowWork, func() {
			o.Slow = true
			s.notify(OutlookChanged)
		})
		s.analyzing.Start(func(ctx context.Context, deliver func(func())) {
			keep := next(ctx)
			deliver(func() {
				keep()
				s.analyze()
			})
		})
	}
	s.notify(OutlookChanged)
}

// An analysis computes a part of an outlook, and returns what stores it.
type analysis func(ctx context.Context) (keep func())

func (s *Session) nextAnalysis() analysis {
	o := s.outlook
	switch {
	case o.Err != nil, o.Cancelled, s.view != LongRun && s.headline != ExpectedMoves:
		return nil
	case o.Summary == nil:
		return o.summarize
	case o.Exact == nil && o.NoExact == nil:
		return o.summarizeExactly
	case s.view != LongRun, o.AspectErr[o.Aspect] != nil:
		return nil
	case o.Aspect == MovesFromEach && o.FromEach == nil:
		return func(ctx context.Context) func() {
			moves, err := o.Summary.ExpectedFromEach(ctx)
			return func() { o.FromEach, o.AspectErr[MovesFromEach] = moves, err }
		}
	case o.Aspect == EndingMove && o.Ending == nil:
		return func(ctx context.Context) func() {
			ending, err := o.Summary.Ending(ctx)
			return func() { o.Ending, o.AspectErr[EndingMove] = &ending, err }
		}
	case o.Aspect == SettledShape && o.Shape == nil:
		return func(ctx context.Context) func() {
			shape, err := o.Summary.Shape(ctx)
			return func() { o.Shape, o.AspectErr[SettledShape] = &shape, err }
		}
	}
	return nil
}

func (o *Outlook) summarize(ctx context.Context) func() {
	board, err := engine.NewBoard(o.problem)
	if err != nil {
		return func() { o.Err = err }
	}
	summary, err := engine.Analyze(ctx, o.problem)
	return func() { o.Board, o.Summary, o.Err = board, summary, err }
}

func (o *Outlook) summarizeExactly(ctx context.Context) func() {
	exact, err := engine.AnalyzeExact(ctx, o.problem)
	if err != nil {
		return func() { o.NoExact = err }
	}
	return func() { o.Exact = &exact }
}
