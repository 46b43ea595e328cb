// Package control holds the window's small widgets and layouts. They know
// nothing of knights.
//
// Fyne gives a plain key only to the widget that has the focus. Every focusable
// widget here hands the keys that it has no use for to the canvas's OnTypedKey,
// so that Esc, F1 and PageDown work wherever the focus is.
//
// [Field] extends Fyne's entry. The others draw themselves, because Fyne keeps
// its widgets' renderers and their hover and focus private. Its button is always
// bold, ignores Enter and drops the focus when pressed; its check and list ignore
// Enter too, and none has a focus ring; its label is padded and cannot shrink its
// type; its progress bar is as high as a button, on a track of the accent.
package control

import "fyne.io/fyne/v2"

// Colours that the app's theme must supply beside Fyne's own.
const (
	ColorPanel  fyne.ThemeColorName = "panel"  // behind a group of controls
	ColorMuted  fyne.ThemeColorName = "muted"  // secondary text
	ColorRaised fyne.ThemeColorName = "raised" // the chosen part of a control
	ColorScrim  fyne.ThemeColorName = "scrim"  // over the window, behind a dialog
)

// Sizes of text, and of the space between things.
const (
	TextSmall   = 12
	TextNote    = 13
	TextBody    = 14
	TextHeading = 17

	Gap     = 12 // between panels, and between groups in one
	Padding = 16 // inside a panel
	Radius  = 8  // of a control's corners
)
