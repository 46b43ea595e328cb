//go:build !linux

package e2e

import "testing"

func TestWindow(t *testing.T) {
	t.Skip("the tests in a real window need Linux, for Xvfb and xdotool")
}
