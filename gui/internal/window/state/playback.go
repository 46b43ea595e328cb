package state

import (
	"context"
	"time"

	"knightwalk/gui/internal/result"
	"knightwalk/gui/internal/window/playback"
)

// Playback is the move on show, and the frames that go with it. They come from
// the run's own recording, or in the view [StartsView] from a backward one.
type Playback struct {
	hub                *hub
	player             playback.Player
	forward, shown     *playback.Recording // shown is one of the two
	solving            bool                // forward is still being recorded
	direction          result.Direction
	recorder, fetching *Task
	seeker             *playback.Seeker
	sinceAsk           time.Duration
	asked              playback.Want
	scene              playback.Scene
	exactValues        bool
	inspecting         bool
	timer              workTimer // of the backward pass
}

func newPlayback(h *hub) *Playback {
	return &Playback{hub: h, recorder: h.NewTask(), fetching: h.NewTask()}
}

// Recording returns the recording on show.
func (p *Playback) Recording() *playback.Recording { return p.shown }

// Scene returns the frames on show. They may lag a little behind the position.
func (p *Playback) Scene() playback.Scene { return p.scene }

// Playing reports whether the clock is running.
func (p *Playback) Playing() bool { return p.player.Playing() }

// Position returns the place of the playhead, which is a whole move when paused.
func (p *Playback) Position() float64 { return p.player.Position() }

// Move returns the move nearest to the playhead.
func (p *Playback) Move() int { return p.player.Move() }

// LastMove returns the last move that can be shown: the problem's, unless the
// run was cancelled before that.
func (p *Playback) LastMove() int {
	if p.isRecording() {
		return p.shown.Problem().Moves
	}
	return p.shown.Recorded()
}

// Rate returns the speed in force, in moves a second.
func (p *Playback) Rate() float64 { return p.player.Rate() }

// Blends reports whether moves pass too quickly to be shown one at a time.
func (p *Playback) Blends() bool { return p.player.Blends() }

// Toggle plays if paused, and pauses if playing.
func (p *Playback) Toggle() {
	if p.Playing() {
		p.Step(0)
		return
	}
	p.player.Play()
	p.moved()
}

// Step pauses so many moves after the one on show.
func (p *Playback) Step(moves int) { p.Seek(p.Move() + moves) }

// Seek pauses on a move, or on the nearer end of the run.
func (p *Playback) Seek(move int) {
	p.player.Seek(min(move, p.LastMove()))
	p.moved()
}

func (p *Playback) tick(elapsed time.Duration) {
	before, recorded := p.player, p.shown.Recorded()
	p.player.Tick(elapsed, recorded)
	p.forward.SetWatched(p.Playing())
	p.shown.SetWatched(p.Playing())
	if !p.isRecording() && recorded < p.shown.Problem().Moves && p.Position() >= float64(recorded) {
		p.player.Seek(recorded) // the rest was cancelled
	}
	if p.Position() != before.Position() || p.Playing() != before.Playing() {
		p.hub.notify(PositionChanged)
	}
	if p.sinceAsk += elapsed; !p.Playing() || p.sinceAsk >= p.pace() {
		p.sinceAsk = 0
		p.ask()
	}
	if p.recorder.Running() && p.timer.age(elapsed) {
		p.hub.notify(ProgressChanged)
	}
}

// pace returns the least time between scenes in play. A large board is slow to
// draw, so fetching one for every tick would only take time from the window.
func (p *Playback) pace() time.Duration {
	const perSquare, longest = 80 * time.Nanosecond, 150 * time.Millisecond
	problem := p.shown.Problem()
	return min(time.Duration(problem.Rows*problem.Columns)*perSquare, longest)
}

// BackwardProgress returns the share of the backward pass that is done, and
// whether that has lasted long enough to show.
func (p *Playback) BackwardProgress() (done float64, slow bool) {
	moves := p.shown.Problem().Moves
	return float64(p.shown.Recorded()) / float64(max(moves, 1)), p.recorder.Running() && p.shown.Recorded() < moves && p.timer.spent >= slowWork
}

func (p *Playback) moved() {
	p.ask()
	p.hub.notify(PositionChanged)
}

// ask requests the scene at the playhead, or as near as has been recorded.
func (p *Playback) ask() {
	if p.seeker == nil {
		return
	}
	want := playback.Want{Move: min(p.Move(), p.shown.Recorded()), Exact: p.exactValues || p.inspecting}
	if want != p.asked {
		p.asked = want
		p.seeker.Ask(want)
	}
}

func (p *Playback) configure(s Settings) {
	p.player.Speed, p.player.Loop, p.exactValues = s.Speed, s.Loop, s.Values.Exact()
	p.ask()
}

func (p *Playback) setInspecting(on bool) {
	p.inspecting = on
	p.ask()
}

func (p *Playback) load(forward *playback.Recording, keepPlace, autoplay bool) {
	p.forward, p.solving = forward, true
	moves := forward.Problem().Moves
	atEnd := p.shown != nil && p.Move() == p.shown.Problem().Moves
	p.player.Load(moves)
	switch {
	case !keepPlace:
		if p.player.Seek(0); autoplay {
			p.player.Play()
		}
	case atEnd:
		p.player.Seek(moves)
	}
	p.mount()
}

func (p *Playback) setDirection(d result.Direction) {
	if d != p.direction {
		p.direction = d
		if p.mount(); p.Move() > p.LastMove() {
			p.player.Seek(p.LastMove())
		}
		p.hub.notify(SceneChanged | PositionChanged)
	}
}

// mount puts the recording for the view on show. A backward one is recorded only
// while it is shown.
func (p *Playback) mount() {
	p.recorder.Cancel()
	p.shown = p.forward
	if p.direction == result.Backward {
		p.recordBackward()
	}
	seeker := playback.NewSeeker(p.shown)
	p.seeker, p.scene, p.asked = seeker, seeker.Opening(), playback.Want{Move: -1}
	p.fetching.Start(func(ctx context.Context, deliver func(func())) {
		seeker.Serve(ctx, func(scene playback.Scene) {
			deliver(func() {
				p.scene = scene
				p.hub.notify(SceneChanged)
			})
		})
	})
	p.ask()
}

func (p *Playback) recordBackward() {
	recording, err := playback.NewRecording(p.forward.Problem(), result.Backward)
	if err != nil {
		return // the forward recording passed the same check
	}
	p.forward.MakeRoom()
	p.shown, p.timer = recording, workTimer{}
	p.recorder.Start(func(ctx context.Context, deliver func(func())) {
		if _, err := recording.Record(ctx); err == nil {
			deliver(func() { p.recorded(recording) })
		}
	})
}

// isRecording reports whether the recording on show is still growing.
func (p *Playback) isRecording() bool {
	if p.direction == result.Backward {
		return p.recorder.Running()
	}
	return p.solving
}

func (p *Playback) recorded(recording *playback.Recording) {
	if recording == p.forward {
		p.solving = false
	}
	p.ask()
	p.hub.notify(ProgressChanged)
}

// stopRecording settles on what has been recorded, and reports whether that
// cut a backward pass short.
func (p *Playback) stopRecording() bool {
	wasRecording := p.isRecording()
	p.solving = false
	p.recorder.Cancel()
	if wasRecording {
		p.Step(0)
	}
	return wasRecording
}
