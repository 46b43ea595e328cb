// Package gui chooses between the window and the command line, and wires the
// program's parts together.
package gui

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/BurntSushi/toml"
	"golang.org/x/term"

	"knightwalk/gui/internal/cli"
)

// memoryLimit makes the collector work harder as the heap nears it. It leaves
// room under 1 GB for what Go does not count: the code and the graphics driver.
const memoryLimit = 640 << 20

// metadata is what FyneApp.toml says about the program.
type metadata struct {
	Name, ID, Version string
	Build             int
}

// Main runs the program, given the text of FyneApp.toml, and returns its exit
// status. It must be called on the main goroutine, which the window needs.
func Main(appTOML []byte) int {
	attachConsole()
	var file struct{ Details metadata }
	if err := toml.Unmarshal(appTOML, &file); err != nil {
		fmt.Fprintln(os.Stderr, "knightwalk: reading FyneApp.toml:", err)
		return 1
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(memoryLimit)
	}
	app := cli.App{
		Version: file.Details.Version,
		OpenWindow: func(path string) error {
			err := openWindow(file.Details, path)
			if err != nil && !errors.Is(err, context.Canceled) {
				alert(file.Details.Name, "The window cannot be opened: "+err.Error()+".")
			}
			return err
		},
		Stdin:  os.Stdin,
		Stdout: os.Stdout,
		Stderr: os.Stderr,

		StdinIsTerminal:  term.IsTerminal(int(os.Stdin.Fd())),
		StderrIsTerminal: term.IsTerminal(int(os.Stderr.Fd())),
	}
	return app.Run(context.Background(), os.Args[1:])
}
