//go:build unix

package cli

import (
	"os"
	"runtime"
	"syscall"
	"testing"
)

func TestCtrlCLeavesTheOldFile(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("out.csv", []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	ended := make(chan outcome, 1)
	go func() { ended <- run(t, "", "export -n 1000 -k 100000 --start 0,0 --force -o out.csv") }()
	for files, _ := os.ReadDir("."); len(files) < 2; files, _ = os.ReadDir(".") {
		if len(ended) > 0 {
			t.Fatalf("the export ended by itself: %+v", <-ended)
		}
		runtime.Gosched()
	}
	if err := syscall.Kill(os.Getpid(), syscall.SIGINT); err != nil {
		t.Fatal(err)
	}
	got := <-ended
	files, _ := os.ReadDir(".")
	if old, _ := os.ReadFile("out.csv"); got != (outcome{status: 130}) || len(files) != 1 || string(old) != "old" {
		t.Errorf("%+v, leaving %v with %q", got, files, old)
	}
}
