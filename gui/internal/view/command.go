package view

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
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

func (c command) menuItem() *fyne.MenuItem {
	if c.label == "" {
		return fyne.NewMenuItemSeparator()
	}
	item := &fyne.MenuItem{Label: c.label, Action: c.run, Disabled: !c.isEnabled(), Checked: c.checked != nil && c.checked()}
	item.IsQuit = c.with == ctrl && c.key == fyne.KeyQ
	switch {
	case c.items != nil:
		item.ChildMenu = fyne.NewMenu("", menuItems(c.items())...)
	case c.key == "":
	case c.isPlain() && runtime.GOOS == "darwin": // its menus would take the key from text fields
		item.Label += " (" + string(c.key) + ")"
	case c.with == ctrl && c.key == fyne.KeyZ:
		item.Shortcut = &fyne.ShortcutUndo{}
	case c.with == ctrl && c.key == fyne.KeyY:
		item.Shortcut = &fyne.ShortcutRedo{}
	default:
		item.Shortcut = &desktop.CustomShortcut{KeyName: c.key, Modifier: c.with}
	}
	return item
}

func menuItems(commands []command) []*fyne.MenuItem {
	items := make([]*fyne.MenuItem, len(commands))
	for i, c := range commands {
		items[i] = c.menuItem()
	}
	return items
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
