package state

import (
	"context"
	"sync"
	"time"
)

// saveDelay gathers a burst of changes into one write.
const saveDelay = 500 * time.Millisecond

// A Autosave saves a session's preferences shortly after they change. It writes only
// what its own window changed, since other windows share the file.
type Autosave struct {
	session       *Session
	path          string
	size          func() (width, height int)
	timer, saving *Task
	started       bool

	writing sync.Mutex
	written Preferences // this window's, when they were last written
}

// StartAutosave starts keeping the preferences at path, or nowhere if that is "". size
// gives the window's.
func StartAutosave(s *Session, path string, size func() (width, height int)) *Autosave {
	k := &Autosave{session: s, path: path, size: size, timer: s.NewTask(), saving: s.NewTask()}
	s.Listen(SettingsChanged|ProblemChanged, k.changed)
	k.started, k.written = path != "", k.preferences()
	return k
}

func (k *Autosave) changed() {
	if !k.started {
		return
	}
	k.timer.After(saveDelay, func() {
		p := k.preferences()
		k.saving.Start(func(ctx context.Context, _ func(func())) {
			_ = k.write(ctx, p) // Finish tries again, and reports a failure
		})
	})
}

// Finish saves the preferences a last time, after the session has been closed.
func (k *Autosave) Finish() error {
	if !k.started {
		return nil
	}
	return k.write(context.Background(), k.preferences())
}

func (k *Autosave) write(ctx context.Context, now Preferences) error {
	k.writing.Lock()
	defer k.writing.Unlock()
	if err := ctx.Err(); err != nil {
		return err // newer ones may have been written already
	}
	onDisk := LoadPreferences(k.path)
	if merged := onDisk.withChanges(k.written, now); !merged.equal(onDisk) {
		if err := merged.Save(ctx, k.path); err != nil {
			return err
		}
	}
	k.written = now
	return nil
}

func (k *Autosave) preferences() Preferences {
	p := Preferences{Settings: k.session.settings, Problem: k.session.result.Problem}
	p.Width, p.Height = k.size()
	return p
}
