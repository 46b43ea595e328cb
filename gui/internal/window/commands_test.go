package window

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"knightwalk/gui/internal/window/state"
)

// actions returns every line of the menus, at any depth, that does something.
func (r windowRig) actions() []*fyne.MenuItem {
	var all []*fyne.MenuItem
	var visit func(*fyne.Menu)
	visit = func(menu *fyne.Menu) {
		for _, item := range menu.Items {
			if item.ChildMenu != nil {
				visit(item.ChildMenu)
			} else if item.Action != nil && !item.IsQuit {
				all = append(all, item)
			}
		}
	}
	for _, menu := range r.window.MainMenu().Items {
		visit(menu)
	}
	return all
}

func (r windowRig) action(label string) *fyne.MenuItem {
	r.T.Helper()
	for _, item := range r.actions() {
		if strings.HasPrefix(item.Label, label) {
			return item
		}
	}
	r.T.Fatal("no menu has", label)
	return nil
}

func TestASubmenusShortcutDoesNothingUnderADialog(t *testing.T) {
	r := newWindowRig(t, state.Opening())
	for _, label := range []string{"Gallery…", "Gallery…", "Predict"} {
		r.action(label).Action()
	}
	if dialogs := len(r.On.Overlays().List()); dialogs != 1 || r.session.Inspector.Predicting() {
		t.Errorf("%d dialogs, predicting %v", dialogs, r.session.Inspector.Predicting())
	}
}

func TestZoomIsOfferedOnlyWithItsBoard(t *testing.T) {
	r := newWindowRig(t, state.Opening())
	for view, disabled := range []bool{state.WhereView: false, state.StartsView: false, state.MethodView: true, state.LongRunView: true} {
		if r.session.ShowView(state.View(view)); r.action("Zoom in").Disabled != disabled {
			t.Errorf("view %d: want disabled %v", view, disabled)
		}
	}
}
