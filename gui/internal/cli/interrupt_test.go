//go:build unix

package cli

import (
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
)

// interrupt runs a command, and sends a signal once a file matches the pattern.
func interrupt(t *testing.T, command, pattern string, s syscall.Signal) outcome {
	t.Helper()
	ended := make(chan outcome, 1)
	go func() { ended <- run(t, "", command) }()
	for files, _ := filepath.Glob(pattern); len(files) == 0; files, _ = filepath.Glob(pattern) {
		if len(ended) > 0 {
			t.Fatalf("the export ended by itself: %+v", <-ended)
		}
		runtime.Gosched()
	}
	if err := syscall.Kill(os.Getpid(), s); err != nil {
		t.Fatal(err)
	}
	return <-ended
}

func TestCtrlCOrAClosedTerminalLeavesTheOldFile(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("out.csv", []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, s := range []syscall.Signal{syscall.SIGINT, syscall.SIGHUP} {
		if s == syscall.SIGHUP && signal.Ignored(s) {
			t.Skip("the tests run under nohup")
		}
		got := interrupt(t, "export -n 1000 -k 100000 --start 0,0 --force -o out.csv", ".*.tmp", s)
		files, _ := os.ReadDir(".")
		if old, _ := os.ReadFile("out.csv"); got != (outcome{status: 130}) || len(files) != 1 || string(old) != "old" {
			t.Errorf("%v: %+v, leaving %v with %q", s, got, files, old)
		}
	}
}

func TestCtrlCLeavesNothingOfALargeWorkbook(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	t.Setenv("TMPDIR", folder)
	got := interrupt(t, "export -n 2000 -k 1 --start 0,0 -o out.xlsx", "*/excelize-*", syscall.SIGINT)
	if files, _ := os.ReadDir("."); got != (outcome{status: 130}) || len(files) != 0 {
		t.Errorf("%+v, leaving %v", got, files)
	}
}
