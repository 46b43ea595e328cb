package state

import (
	"context"
	"time"
)

// saveDelay gathers a burst of changes into one write.
const saveDelay = 500 * time.Millisecond

// A Keeper saves a session's preferences shortly after they change.
type Keeper struct {
	session       *Session
	path          string
	size          func() (width, height int)
	timer, saving *Task
	started       bool
}

// Keep starts keeping the preferences at path, or nowhere if that is "". size
// gives the window's.
func Keep(s *Session, path string, size func() (width, height int)) *Keeper {
	k := &Keeper{session: s, path: path, size: size, timer: s.NewTask(), saving: s.NewTask()}
	s.Listen(SettingsChanged|ProblemChanged, k.changed)
	k.started = path != ""
	return k
}

func (k *Keeper) changed() {
	if !k.started {
		return
	}
	k.timer.After(saveDelay, func() {
		p := k.preferences()
		k.saving.Start(func(ctx context.Context, _ func(func())) {
			_ = p.Save(ctx, k.path) // Finish tries again, and reports a failure
		})
	})
}

// Finish saves the preferences a last time, after the session has been closed.
func (k *Keeper) Finish() error {
	if !k.started {
		return nil
	}
	return k.preferences().Save(context.Background(), k.path)
}

func (k *Keeper) preferences() Preferences {
	p := Preferences{Settings: k.session.settings, Problem: k.session.result.Problem}
	p.Width, p.Height = k.size()
	return p
}
