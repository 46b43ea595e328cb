package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"knightwalk/gui/internal/batch"
	"knightwalk/gui/internal/lesson"
	"knightwalk/gui/internal/window/control"
)

// markColor is the colour of a verdict on a learner's number.
func markColor(v lesson.Verdict) fyne.ThemeColorName {
	return [...]fyne.ThemeColorName{
		lesson.Right: theme.ColorNameSuccess, lesson.TooFewDigits: theme.ColorNameWarning, lesson.Wrong: theme.ColorNameError,
	}[v]
}

// verdictColor is the colour of a verdict on an answer that a text gave.
func verdictColor(v batch.Verdict) fyne.ThemeColorName {
	return [...]fyne.ThemeColorName{
		batch.NotGiven: control.ColorMuted, batch.Right: theme.ColorNameSuccess, batch.Differs: theme.ColorNameError,
	}[v]
}
