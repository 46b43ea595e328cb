//go:build !windows

package gui

// attachConsole has nothing to do: only Windows keeps a program from its terminal.
func attachConsole() {}
