// Knightwalk shows how likely a knight that moves at random is to stay on its
// board. Run it alone for the window, or with --help for the commands.
package main

import (
	_ "embed"
	"os"

	"knightwalk/gui"
)

//go:embed FyneApp.toml
var appTOML []byte

func main() { os.Exit(gui.Main(appTOML)) }
