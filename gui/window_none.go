//go:build !cgo

package gui

import "errors"

func openWindow(metadata, string) error {
	return errors.New("this build is terminal-only and has no window; " +
		"try `knightwalk solve --size 8 --moves 30 --start 6,4`, or `knightwalk --help`")
}
