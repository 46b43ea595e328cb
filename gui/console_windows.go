package gui

import (
	"log"
	"os"

	"golang.org/x/sys/windows"
)

// attachConsole lets the program use the terminal that it was started from.
// The packaged .exe is marked as a windowed program, so that a double-click
// opens no console, and Windows gives such a program none unless it asks.
// A stream that is redirected to a file or a pipe is left as it is.
func attachConsole() {
	streams := []struct {
		file   **os.File
		device string
		open   bool
	}{
		{&os.Stdin, "CONIN$", isOpen(windows.Stdin)},
		{&os.Stdout, "CONOUT$", isOpen(windows.Stdout)},
		{&os.Stderr, "CONOUT$", isOpen(windows.Stderr)},
	}

	const parentProcess = ^uint32(0)
	attach := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")
	if attached, _, _ := attach.Call(uintptr(parentProcess)); attached == 0 {
		return // a double-click, or a build that has a console already
	}

	for _, s := range streams {
		if s.open && !isConsole(*s.file) {
			continue
		}
		// Only a console opened for reading too is known as one, and written in UTF-16.
		if console, err := os.OpenFile(s.device, os.O_RDWR, 0); err == nil {
			*s.file = console
		}
	}
	log.SetOutput(os.Stderr)
}

// alert shows a message in a box if standard error leads nowhere, as after a double-click.
func alert(title, message string) {
	if !isOpen(windows.Handle(os.Stderr.Fd())) {
		_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(message), windows.StringToUTF16Ptr(title), windows.MB_ICONERROR)
	}
}

// isOpen reports whether a standard stream leads anywhere.
func isOpen(stream windows.Handle) bool {
	kind, err := windows.GetFileType(stream)
	return err == nil && kind != windows.FILE_TYPE_UNKNOWN
}

// isConsole reports whether f is a console. One that the program inherited
// before it attached is not known to package os as a console, which garbles
// all but ASCII, so it must be opened again.
func isConsole(f *os.File) bool {
	var mode uint32
	return windows.GetConsoleMode(windows.Handle(f.Fd()), &mode) == nil
}
