package view

import (
	"runtime"
	"slices"

	"fyne.io/fyne/v2"

	"knightwalk/gui/internal/window/control"
)

// A menu is one heading of the menu bar.
type menu struct {
	title    string
	commands []command
}

// menuBar keeps the window's menus in step with their commands, and runs the
// commands whose keys Fyne does not treat as shortcuts.
type menuBar struct {
	window fyne.Window
	menus  []menu
}

// update brings the menus' ticks and greying up to date. It rebuilds them only
// when it must, since that closes an open menu.
func (m *menuBar) update() {
	menus := make([]*fyne.Menu, len(m.menus))
	for i, each := range m.menus {
		menus[i] = fyne.NewMenu(each.title, menuItems(m.guarded(each.commands))...)
	}
	if shown := m.window.MainMenu(); shown == nil || !slices.EqualFunc(shown.Items, menus, adopt) {
		m.window.SetMainMenu(fyne.NewMainMenu(menus...))
	}
}

// adopt gives a menu on show the state of a fresh one, and reports whether that
// was enough to make them alike. The menus of macOS do not notice such a change.
func adopt(shown, fresh *fyne.Menu) bool {
	if shown == nil || fresh == nil {
		return shown == fresh
	}
	ticked := func(item *fyne.MenuItem) bool { return item.Checked }
	if slices.ContainsFunc(shown.Items, ticked) != slices.ContainsFunc(fresh.Items, ticked) {
		return false // a menu makes room for ticks only when it is built
	}
	return slices.EqualFunc(shown.Items, fresh.Items, func(a, b *fyne.MenuItem) bool {
		if runtime.GOOS != "darwin" {
			a.Checked, a.Disabled, a.Action = b.Checked, b.Disabled, b.Action
		}
		return a.Label == b.Label && a.Checked == b.Checked && a.Disabled == b.Disabled && adopt(a.ChildMenu, b.ChildMenu)
	})
}

// guarded makes commands check that they may run. Fyne fires a menu's shortcut
// even while the item is greyed out or a dialog is open.
func (m *menuBar) guarded(commands []command) []command {
	guarded := make([]command, len(commands))
	for i, c := range commands {
		if guarded[i] = c; c.run != nil {
			guarded[i].run = func() { m.run(c) }
		}
		if c.items != nil {
			guarded[i].items = func() []command { return m.guarded(c.items()) }
		}
	}
	return guarded
}

func (m *menuBar) run(c command) {
	if c.inDialogs || c.isEnabled() && m.window.Canvas().Overlays().Top() == nil {
		c.run()
	}
}

// typed runs the command for a plain key.
func (m *menuBar) typed(key fyne.KeyName) {
	for _, each := range m.menus {
		if c, ok := commandFor(each.commands, key, control.ShiftHeld()); ok {
			m.run(c)
			return
		}
	}
}

func commandFor(commands []command, key fyne.KeyName, shift bool) (command, bool) {
	for _, c := range commands {
		if c.isPlain() && c.key == key && (c.with != 0) == shift {
			return c, true
		}
		if c.items != nil {
			if found, ok := commandFor(c.items(), key, shift); ok {
				return found, true
			}
		}
	}
	return command{}, false
}
