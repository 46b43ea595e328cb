//go:build cgo

package gui

import "fmt"

func openWindow(meta metadata, _ string) error {
	return fmt.Errorf("%s %s has no window yet; see `knightwalk --help`", meta.Name, meta.Version)
}
