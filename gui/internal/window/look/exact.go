package look

import (
	"strings"

	"knightwalk/gui/internal/window/control"
	"knightwalk/gui/internal/window/state"
)

// NewCopyLine returns a shortened number that a click copies whole.
func NewCopyLine(hint string, tapped func()) *control.Button {
	line := control.NewLink("", tapped)
	line.Style, line.Hint, line.Shrinks = control.Bare, hint, true
	return line
}

// ShowFraction puts an exact value on a line, unless it is a whole number.
func ShowFraction(line *control.Button, exact *state.ExactText) {
	if control.SetVisible(line, exact != nil && !exact.Reduced.IsInt()); exact != nil {
		line.SetText("= " + strings.Join(exact.Fraction, " / "))
	}
}
