package menu

import (
	"runtime"
	"slices"

	"fyne.io/fyne/v2"

	"knightwalk/gui/internal/window/control"
)

// A Menu is one heading of the menu bar.
type Menu struct {
	Title    string
	Commands []Command
}

// Bar keeps the window's menus in step with their commands, and runs the
// commands whose keys Fyne does not treat as shortcuts.
type Bar struct {
	Window fyne.Window
	Menus  []Menu
}

// Update brings the menus' ticks and greying up to date. It rebuilds them only
// when it must, since that closes an open menu.
func (m *Bar) Update() {
	menus := make([]*fyne.Menu, len(m.Menus))
	for i, each := range m.Menus {
		menus[i] = fyne.NewMenu(each.Title, Items(m.guarded(each.Commands))...)
	}
	if shown := m.Window.MainMenu(); shown == nil || !slices.EqualFunc(shown.Items, menus, adopt) {
		m.Window.SetMainMenu(fyne.NewMainMenu(menus...))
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
func (m *Bar) guarded(commands []Command) []Command {
	guarded := make([]Command, len(commands))
	for i, c := range commands {
		if guarded[i] = c; c.Run != nil {
			guarded[i].Run = func() { m.run(c) }
		}
		if c.Items != nil {
			guarded[i].Items = func() []Command { return m.guarded(c.Items()) }
		}
	}
	return guarded
}

func (m *Bar) run(c Command) {
	if c.InDialogs || c.IsEnabled() && m.Window.Canvas().Overlays().Top() == nil {
		c.Run()
	}
}

// Typed runs the command for a plain key.
func (m *Bar) Typed(key fyne.KeyName) {
	for _, each := range m.Menus {
		if c, ok := commandFor(each.Commands, key, control.ShiftHeld()); ok {
			m.run(c)
			return
		}
	}
}

func commandFor(commands []Command, key fyne.KeyName, shift bool) (Command, bool) {
	for _, c := range commands {
		if c.isPlain() && c.Key == key && (c.With != 0) == shift {
			return c, true
		}
		if c.Items != nil {
			if found, ok := commandFor(c.Items(), key, shift); ok {
				return found, true
			}
		}
	}
	return Command{}, false
}
