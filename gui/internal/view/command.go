package view

import (
	"cmp"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"knightwalk/gui/internal/window/control"
)

// ctrl is Cmd on macOS.
const ctrl = fyne.KeyModifierShortcutDefault

// A command is a line of a menu, with its key. The zero command is a separator.
type command struct {
	label   string
	key     fyne.KeyName
	with    fyne.KeyModifier
	run     func()
	enabled func() bool      // nil means always
	checked func() bool      // nil means never
	items   func() []command // a submenu, in place of run
	// inDialogs lets the command run while a dialog is open.
	inDialogs bool
}

func (c command) isEnabled() bool { return c.enabled == nil || c.enabled() }

// isPlain reports whether the key is one that Fyne treats as typing, and not as
// a shortcut.
func (c command) isPlain() bool { return c.key != "" && c.with&^fyne.KeyModifierShift == 0 }

// shortcut returns what Fyne reports when the command's key is pressed.
func (c command) shortcut() fyne.Shortcut {
	switch {
	case c.with == ctrl && c.key == fyne.KeyZ:
		return &fyne.ShortcutUndo{}
	case c.with == ctrl && c.key == fyne.KeyY:
		return &fyne.ShortcutRedo{}
	}
	return &desktop.CustomShortcut{KeyName: c.key, Modifier: c.with}
}

var keyNames = map[fyne.KeyName]string{
	fyne.KeyEscape: "Esc", fyne.KeyPageUp: "PageUp", fyne.KeyPageDown: "PageDown", fyne.KeyReturn: "Enter",
	fyne.KeyUp: "↑", fyne.KeyDown: "↓", fyne.KeyLeft: "←", fyne.KeyRight: "→",
}

func (c command) keyText() string {
	text := cmp.Or(keyNames[c.key], string(c.key))
	if c.with&fyne.KeyModifierShift != 0 {
		text = "Shift+" + text
	}
	if c.with&ctrl != 0 {
		text = "Ctrl+" + text
	}
	return text
}

// unlisted is a shortcut that a menu obeys but does not write beside its item.
// Fyne writes keys too faintly to read, so the label carries the key instead.
type unlisted struct{ fyne.Shortcut }

// menuItem returns the command's line in a menu, with its key ending at width.
func (c command) menuItem(width float64) *fyne.MenuItem {
	if c.label == "" {
		return fyne.NewMenuItemSeparator()
	}
	item := &fyne.MenuItem{
		Label: c.label, Action: c.run, Disabled: !c.isEnabled(), Checked: c.checked != nil && c.checked(),
		IsQuit: c.with == ctrl && c.key == fyne.KeyQ,
	}
	switch {
	case c.items != nil:
		item.ChildMenu = fyne.NewMenu("", menuItems(c.items())...)
	case c.key == "":
	case runtime.GOOS != "darwin":
		spaces := (width - menuWidth(c.label) - menuWidth(c.keyText())) / menuWidth(" ")
		item.Label += strings.Repeat(" ", int(spaces+0.5)) + c.keyText()
		item.Shortcut = unlisted{c.shortcut()}
	case c.isPlain(): // the menus of macOS would take such a key from text fields
		item.Label += " (" + c.keyText() + ")"
	default:
		item.Shortcut = c.shortcut()
	}
	return item
}

func menuWidth(text string) float64 {
	return float64(fyne.MeasureText(text, control.TextBody, fyne.TextStyle{}).Width)
}

func menuItems(commands []command) []*fyne.MenuItem {
	const keyGap = 36
	var width float64
	for _, c := range commands {
		if c.key != "" {
			width = max(width, menuWidth(c.label)+keyGap+menuWidth(c.keyText()))
		}
	}
	items := make([]*fyne.MenuItem, len(commands))
	for i, c := range commands {
		items[i] = c.menuItem(width)
	}
	return items
}

func submenu(label string, commands []command) command {
	return command{label: label, items: func() []command { return commands }}
}

// groups joins lists of commands, with a separator between each and the next.
func groups(lists ...[]command) []command {
	var all []command
	for _, list := range lists {
		if len(all) > 0 && len(list) > 0 {
			all = append(all, command{})
		}
		all = append(all, list...)
	}
	return all
}
