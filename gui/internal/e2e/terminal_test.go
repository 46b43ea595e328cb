//go:build linux

package e2e

import (
	"os/exec"
	"strings"
	"testing"
)

// inTerminal runs the program with no display, and returns what it printed and
// its exit status.
func inTerminal(t *testing.T, stdin string, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	var out, errs strings.Builder
	cmd := exec.CommandContext(t.Context(), program(knightwalk).path(t), args...)
	cmd.Env = append(environment(t.TempDir()), "LANG=C")
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &out, &errs
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return out.String(), errs.String(), cmd.ProcessState.ExitCode()
}

func TestNoDisplayPointsToSolve(t *testing.T) {
	stdout, stderr, status := inTerminal(t, "")
	if status != 1 || stdout != "" || !strings.Contains(stderr, "no display") || !strings.Contains(stderr, "knightwalk solve") {
		t.Errorf("got status %d, output %q and message %q", status, stdout, stderr)
	}
}

func TestSolvePrintsTheAnswerAlone(t *testing.T) {
	stdout, stderr, status := inTerminal(t, "3 2 0 0", "solve")
	if status != 0 || stdout != "0.0625\n" || stderr != "" {
		t.Errorf("got status %d, output %q and message %q", status, stdout, stderr)
	}
}
