//go:build linux

package e2e

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

const (
	// patience is how long a wait may last before it counts as a hang. It allows
	// for the race detector on a busy machine.
	patience = 60 * time.Second
	// glance is the time between two looks at a condition.
	glance = 20 * time.Millisecond
	// moment is longer than the window takes over a frame.
	moment = 500 * time.Millisecond
)

// eventually reports whether a condition comes to hold within patience.
func eventually(holds func() bool) bool {
	ticker := time.NewTicker(glance)
	defer ticker.Stop()
	for deadline := time.Now().Add(patience); !holds(); <-ticker.C {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// A process runs in the background, and ends with its test at the latest.
type process struct {
	cmd    *exec.Cmd
	output transcript // standard output and error
	ended  chan struct{}
}

func startProcess(t testing.TB, cmd *exec.Cmd) *process {
	t.Helper()
	p := &process{cmd: cmd, ended: make(chan struct{})}
	cmd.Stdout, cmd.Stderr = &p.output, &p.output
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM} // should the test itself be killed
	if err := cmd.Start(); err != nil {
		t.Fatalf("%v; `make test` installs what these tests need", err)
	}
	go func() {
		defer close(p.ended)
		_ = cmd.Wait() // the outcome is in cmd.ProcessState
	}()
	t.Cleanup(func() { p.end(syscall.SIGTERM) })
	return p
}

func (p *process) hasEnded() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

// end sends a signal, and reports whether that was enough to end the process.
func (p *process) end(signal syscall.Signal) bool {
	_ = p.cmd.Process.Signal(signal) // fails only if it has ended
	if eventually(p.hasEnded) {
		return true
	}
	_ = p.cmd.Process.Kill()
	<-p.ended
	return false
}

// processorTime returns the time that all its threads have run for.
func (p *process) processorTime(t testing.TB) time.Duration {
	t.Helper()
	const tick = 10 * time.Millisecond
	_, stat, _ := strings.Cut(p.proc(t, "stat"), ") ")
	var user, system int64
	if _, err := fmt.Sscan(strings.Join(strings.Fields(stat)[11:], " "), &user, &system); err != nil {
		t.Fatal(err)
	}
	return time.Duration(user+system) * tick
}

// megabytes returns a figure of its memory: "VmRSS" for now, "VmHWM" for the peak.
func (p *process) megabytes(t testing.TB, figure string) float64 {
	t.Helper()
	_, rest, _ := strings.Cut(p.proc(t, "status"), figure+":")
	var kibibytes float64
	if _, err := fmt.Sscan(rest, &kibibytes); err != nil {
		t.Fatalf("reading %s: %v", figure, err)
	}
	return kibibytes * 1024 / 1e6
}

func (p *process) proc(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p.cmd.Process.Pid, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// A transcript may be read while it is being written.
type transcript struct {
	mutex sync.Mutex
	text  bytes.Buffer
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.text.String()
}
