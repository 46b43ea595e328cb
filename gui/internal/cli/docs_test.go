package cli

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// TestManual runs the commands that the manual shows, and compares what they print.
func TestManual(t *testing.T) {
	example := regexp.MustCompile("(?m)^\\$ (.*)\n((?:[^$`].*\n)*)")
	for _, page := range []string{"README.md", "docs/command-line.md", "docs/formats.md"} {
		text, err := os.ReadFile("../../../" + page)
		if err != nil {
			t.Fatal(err)
		}
		steps := example.FindAllStringSubmatch(strings.ReplaceAll(string(text), "\r\n", "\n"), -1)
		if len(steps) == 0 {
			t.Fatalf("%s shows no commands", page)
		}
		t.Run(page, func(t *testing.T) { follow(t, steps) })
	}
}

// follow runs each step's command in one empty folder, and compares what it prints.
func follow(t *testing.T, steps [][]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	// The last digits of a logarithm or a root may differ between processors.
	long := regexp.MustCompile(`(\.\d{12})\d+`)
	for _, step := range steps {
		var got string
		if name, isCat := strings.CutPrefix(step[1], "cat "); isCat {
			text, err := os.ReadFile(name)
			if err != nil {
				t.Error(err)
			}
			got = string(text)
		} else {
			stdin, args := piped(step[1])
			result := run(t, stdin, args)
			got = result.stdout + result.stderr
		}
		if long.ReplaceAllString(got, "$1") != long.ReplaceAllString(step[2], "$1") {
			t.Errorf("%s printed\n%s\nand the manual says\n%s", step[1], got, step[2])
		}
	}
}

// piped takes apart `echo TEXT | knightwalk ARGS`, whose first half may be missing.
func piped(line string) (stdin, args string) {
	stdin, args, _ = strings.Cut(line, "knightwalk ")
	return strings.Trim(strings.Replace(stdin, "echo", "", 1), ` |"`), args
}

func TestExamplesInTheHelpWork(t *testing.T) {
	withProgram(t, "right/table.py")
	var ran int
	for _, cmd := range (App{}).command().Commands() {
		if cmd.Example == "" && cmd.IsAvailableCommand() {
			t.Errorf("the help of %s has no example", cmd.Name())
		}
		for line := range strings.Lines(cmd.Example) {
			if stdin, args := piped(line); cmd.Name() != "completion" {
				output(t, stdin, args)
				ran++
			}
		}
	}
	if ran == 0 {
		t.Error("the help shows no examples")
	}
}
