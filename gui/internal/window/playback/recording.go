// Package playback decides which move is shown, and has its frame ready.
//
// A [Recording] records a run: the answer after every move, and grids at
// checkpoints. A [Player] is the clock that moves along it. A [Head] turns the
// player's position into frames, recomputing those between checkpoints.
package playback

import (
	"context"
	"runtime"
	"slices"
	"sort"
	"sync"
	"sync/atomic"
	"time"

	"knightwalk/engine"
	"knightwalk/gui/internal/result"
)

const (
	// checkpointBudget is the most that a run's recordings keep, in bytes. A backward
	// recording is held beside the forward one, and takes its part from that.
	checkpointBudget = 500e6
	backwardBudget   = 160e6
	// everyFrameBudget is the size up to which a run keeps all its frames.
	everyFrameBudget = 32e6
	// longestSeek is the most moves between checkpoints, memory allowing.
	longestSeek = 200
	// peakMoves are the opening moves, among which the run's peak lies: later
	// on the chance has spread out.
	peakMoves = 8
)

// A Recording is the record of one run. It can be read from any goroutine while
// [Recording.Record] fills it.
type Recording struct {
	first   result.Frame
	watched atomic.Bool

	mu          sync.Mutex
	answers     []engine.Chance // after each move so far
	checkpoints []engine.Frame
	stride      int // moves between checkpoints
	bytes       int
	budget      int
	peak        engine.Chance
}

// NewRecording returns an empty recording of a run of p.
func NewRecording(p engine.Problem, d result.Direction) (*Recording, error) {
	first, err := result.FirstFrame(p, d)
	if err != nil {
		return nil, err
	}
	if d == result.Backward {
		return newRecording(first, backwardBudget), nil
	}
	return newRecording(first, checkpointBudget), nil
}

func newRecording(first result.Frame, budget float64) *Recording {
	p := first.Board().Problem()
	allFrames := float64(p.Moves) * float64(8*p.Rows*p.Columns+512)
	stride := min(1+int(allFrames/everyFrameBudget), longestSeek)
	t := &Recording{first: first, budget: int(budget)}
	t.stride = max(stride, int(allFrames/(0.96*budget)))
	t.note(0, first.Totals(), engine.Chance{})
	t.keep(first.Frame)
	return t
}

// Problem returns the problem on the recording.
func (t *Recording) Problem() engine.Problem { return t.first.Board().Problem() }

// Direction says what the squares of the recording's frames hold.
func (t *Recording) Direction() result.Direction { return t.first.Direction }

// Record computes the run, once, and returns its last frame.
func (t *Recording) Record(ctx context.Context) (engine.Frame, error) {
	if t.spacing() == 1 && t.Direction() == result.Forward {
		return t.recordEveryFrame(ctx)
	}
	frame, moves := t.first.Frame, t.Problem().Moves
	for frame.Move() < moves {
		stride := t.spacing()
		chunk := min(stride-frame.Move()%stride, moves-frame.Move())
		if frame.Move() < peakMoves {
			chunk = 1
		}
		var err error
		began := time.Now()
		if frame, err = frame.Trace(ctx, chunk, engine.Square{}, t.note); err != nil {
			return engine.Frame{}, err
		}
		t.keep(frame)
		t.rest(ctx, time.Since(began))
	}
	return frame, nil
}

// SetWatched says whether the recording is being played while it is recorded.
func (t *Recording) SetWatched(watched bool) { t.watched.Store(watched) }

// rest leaves the window a share of a small machine after a stretch of work,
// since the engine takes every core.
func (t *Recording) rest(ctx context.Context, worked time.Duration) {
	const fewCores, noticeable = 4, 10 * time.Millisecond
	if t.watched.Load() && worked > noticeable && runtime.GOMAXPROCS(0) <= fewCores {
		select {
		case <-ctx.Done():
		case <-time.After(worked / 3):
		}
	}
}

func (t *Recording) spacing() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.stride
}

// recordEveryFrame takes one grid per move from the engine's goroutine.
func (t *Recording) recordEveryFrame(ctx context.Context) (last engine.Frame, err error) {
	frames, err := engine.Run(ctx, t.Problem(), 1)
	if err != nil {
		return last, err
	}
	for last = range frames {
		if last.Move() > 0 {
			t.keep(last)
			t.note(last.Move(), last.Totals(), engine.Chance{})
		}
	}
	return last, ctx.Err()
}

func (t *Recording) note(_ int, totals engine.Totals, _ engine.Chance) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.answers = append(t.answers, totals.Answer)
}

// keep stores f if it is due as a checkpoint, and thins the checkpoints out
// should they outgrow the budget.
func (t *Recording) keep(f engine.Frame) {
	peak, last := f.Peak(), t.Problem().Moves
	t.mu.Lock()
	defer t.mu.Unlock()
	if (f.Move() > 0 || last == 0) && peak.Compare(t.peak) > 0 {
		t.peak = peak
	}
	if !t.isSpare(f) {
		t.checkpoints = append(t.checkpoints, f)
		t.bytes += f.Bytes()
		t.thin()
	}
}

func (t *Recording) isSpare(f engine.Frame) bool {
	return f.Move()%t.stride != 0 && f.Move() != t.Problem().Moves
}

// thin drops every other checkpoint until they fit the budget, or only the two
// ends are left. The caller holds the lock.
func (t *Recording) thin() {
	for t.bytes > t.budget && len(t.checkpoints) > 2 {
		t.stride *= 2
		t.checkpoints, t.bytes = slices.DeleteFunc(t.checkpoints, t.isSpare), 0
		for _, kept := range t.checkpoints {
			t.bytes += kept.Bytes()
		}
	}
}

// MakeRoom makes a forward recording give up the memory that a backward one needs.
func (t *Recording) MakeRoom() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.budget = checkpointBudget - backwardBudget
	t.thin()
}

// Answers returns the answer after each move recorded so far, from move 0.
// The caller must not change it.
func (t *Recording) Answers() []engine.Chance {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clip(t.answers)
}

// Recorded returns the last move recorded so far.
func (t *Recording) Recorded() int { return len(t.Answers()) - 1 }

// Peak returns the largest chance on a square after move 0.
func (t *Recording) Peak() engine.Chance {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.peak
}

// checkpoint returns the latest kept frame that is not after the move.
func (t *Recording) checkpoint(move int) result.Frame {
	t.mu.Lock()
	defer t.mu.Unlock()
	after := sort.Search(len(t.checkpoints), func(i int) bool { return t.checkpoints[i].Move() > move })
	return result.Frame{Frame: t.checkpoints[after-1], Direction: t.Direction()}
}

// History returns the chance on one square after each move up to the last.
// It costs a run of that length.
func (t *Recording) History(ctx context.Context, s engine.Square, last int) ([]engine.Chance, error) {
	history := []engine.Chance{t.first.At(s)}
	_, err := t.first.Trace(ctx, last, s, func(_ int, _ engine.Totals, c engine.Chance) {
		history = append(history, c)
	})
	return history, err
}
