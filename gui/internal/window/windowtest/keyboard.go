package windowtest

import "fyne.io/fyne/v2"

// A Keyboard types into whatever has the focus on a canvas.
type Keyboard struct{ On fyne.Canvas }

// Press presses one key after another.
func (k Keyboard) Press(keys ...fyne.KeyName) {
	for _, key := range keys {
		switch event := (&fyne.KeyEvent{Name: key}); {
		case key == fyne.KeyTab:
			k.On.FocusNext()
		case k.On.Focused() != nil:
			k.On.Focused().TypedKey(event)
		default:
			k.On.OnTypedKey()(event)
		}
	}
}

// Enter types a text, and presses Enter.
func (k Keyboard) Enter(text string) {
	for _, letter := range text {
		k.On.Focused().TypedRune(letter)
	}
	k.Press(fyne.KeyReturn)
}
