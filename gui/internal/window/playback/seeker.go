package playback

import (
	"context"
	"sync"

	"knightwalk/gui/internal/result"
)

const (
	// quickExact is the size, in squares × moves², of an exact grid that takes
	// no time worth showing floats for.
	quickExact = 5e6
	// largestExact is the most squares × (moves + 20) of a scene's exact grids,
	// which keeps the three of them to tens of megabytes.
	largestExact = 3e7
)

// A Scene is a move with its neighbours. At either end of the run the missing
// neighbour is the move itself.
type Scene struct {
	Before, Now, Next result.Frame // with twins if asked for, computed, and within the limit
	TooLarge          bool         // for exact grids
}

// A Want asks a [Head] for the scene of a move.
type Want struct {
	Move  int
	Exact bool
}

// A Seeker fetches scenes from a recording. When it is asked faster than it can
// answer, it skips to the newest request.
type Seeker struct {
	recording *Recording
	wants     chan Want

	mu        sync.Mutex
	stopExact context.CancelFunc // ends the slow exact work in hand, if any
}

// NewSeeker returns a head that answers once [Head.Serve] runs.
func NewSeeker(t *Recording) *Seeker {
	return &Seeker{recording: t, wants: make(chan Want, 1), stopExact: func() {}}
}

// Opening returns the scene to show until the first one is fetched.
func (h *Seeker) Opening() Scene {
	first := h.recording.first
	return Scene{Before: first, Now: first, Next: first}
}

// Ask replaces any request that is still waiting. It does not block.
func (h *Seeker) Ask(w Want) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.stopExact()
	select {
	case <-h.wants:
	default:
	}
	h.wants <- w
}

// Serve answers requests until ctx is cancelled. Where exact values are slow,
// it shows a scene twice: first without them.
func (h *Seeker) Serve(ctx context.Context, show func(Scene)) {
	scene := h.Opening()
	for {
		var want Want
		select {
		case <-ctx.Done():
			return
		case want = <-h.wants:
		}
		earlier := scene
		if h.fetch(ctx, &scene, want.Move) != nil {
			return
		}
		p := h.recording.Problem()
		p.Moves = want.Move
		squares, moves := float64(p.Rows*p.Columns), float64(want.Move+1)
		scene.TooLarge = want.Exact && (squares*(moves+20) > largestExact || p.CheckExact() != nil)
		want.Exact = want.Exact && !scene.TooLarge
		quick := squares*moves*moves <= quickExact
		if want.Exact && quick {
			addExact(ctx, &scene, earlier)
		}
		show(scene)
		if want.Exact && !quick && h.addExactUnlessAsked(ctx, &scene, earlier) {
			show(scene)
		}
	}
}

// fetch moves the scene to a move, computing on from the frames it holds when
// they are nearer than a checkpoint.
func (h *Seeker) fetch(ctx context.Context, scene *Scene, move int) error {
	known := []result.Frame{scene.Before, scene.Now, scene.Next}
	for i, frame := range scene.frames() {
		m := max(0, min(move-1+i, h.recording.Problem().Moves))
		nearest := h.recording.checkpoint(m)
		for _, k := range known {
			if k.Move() <= m && k.Move() >= nearest.Move() {
				nearest = k
			}
		}
		if left := m - nearest.Move(); left > 0 {
			var err error
			if nearest, err = nearest.WithoutExact().Advance(ctx, left); err != nil {
				return err
			}
		}
		*frame, known = nearest, append(known, nearest)
	}
	return nil
}

func (h *Seeker) addExactUnlessAsked(ctx context.Context, scene *Scene, earlier Scene) bool {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	h.mu.Lock()
	h.stopExact = cancel
	asked := len(h.wants) > 0
	h.mu.Unlock()
	return !asked && addExact(ctx, scene, earlier)
}

// addExact fills in the exact grids, and reports whether the move itself has
// one. It stops at the limit on exact values.
func addExact(ctx context.Context, scene *Scene, earlier Scene) bool {
	known := earlier.Before.Exact
	for _, frame := range scene.frames() {
		twinned, err := frame.WithExact(ctx, known)
		if err != nil {
			break
		}
		*frame, known = twinned, twinned.Exact
	}
	return scene.Now.Exact != nil
}

func (s *Scene) frames() [3]*result.Frame { return [3]*result.Frame{&s.Before, &s.Now, &s.Next} }
