//go:build !windows

package gui

// attachConsole has nothing to do: only Windows keeps a program from its terminal.
func attachConsole() {}

// alert has nothing to do: the message goes to standard error, which a desktop logs.
func alert(_, _ string) {}
