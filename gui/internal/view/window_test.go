package view

import (
	"image/color"
	"math"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"knightwalk/engine"
	"knightwalk/gui/internal/state"
	"knightwalk/gui/internal/window/control"
)

func (r windowRig) wantTitle(want string) {
	r.t.Helper()
	if got := title(r.session, "Knightwalk"); got != want {
		r.t.Errorf("title %q, want %q", got, want)
	}
}

func TestTypingAProblemReplacesTheFields(t *testing.T) {
	r := newWindowRig(t, state.Opening())
	r.wantTitle("8×8, 10 moves from (0,0): ≈ 0.0173959 – Knightwalk")
	r.fill("3", "2", "0", "0")
	r.press(fyne.KeyReturn)
	r.wantTitle("3×3, 2 moves from (0,0) – Knightwalk")
	r.settle()
	r.wantTitle("3×3, 2 moves from (0,0): 0.0625 – Knightwalk")
}

func TestABadFieldSaysWhatIsAllowed(t *testing.T) {
	r := newWindowRig(t, state.Opening())
	for _, bad := range []string{"-1", "2.5", "abc", "8", "99999999999999999999"} {
		r.fill("8", "10", bad)
		r.press(fyne.KeyReturn)
		if row, words := r.on.Focused().(*control.Field), wordsOn(r.form.Container); !strings.Contains(words, "0 to 7") || row.Text != bad {
			t.Errorf("row %s: the field holds %q, beside %q", bad, row.Text, words)
		}
		r.wantTitle("Knightwalk")
	}
}

func TestKeysMoveAlongTheTimeline(t *testing.T) {
	r := newWindowRig(t, state.Opening())
	for _, step := range []struct {
		key  fyne.KeyName
		move int
	}{
		{fyne.KeyPageDown, 1}, {fyne.KeyEnd, 1}, // End belongs to the field
		{fyne.KeyEscape, 1}, {fyne.KeyEnd, 10}, {fyne.KeyRight, 10}, {fyne.KeyLeft, 9}, {fyne.KeyPageUp, 8}, {fyne.KeyHome, 0},
	} {
		if r.press(step.key); r.session.Playback.Move() != step.move {
			t.Fatalf("after %s: move %d, want %d", step.key, r.session.Playback.Move(), step.move)
		}
	}
}

func TestPresentingStartsAtMoveZeroWithTheAnswerHidden(t *testing.T) {
	r := newWindowRig(t, engine.Classic(3, 2, 0, 0))
	r.press(fyne.KeyPageDown, fyne.KeyF5)
	r.wantTitle("3×3, 2 moves from (0,0) – Knightwalk")
	if play := r.session.Playback; play.Move() != 0 || play.Playing() || !r.window.FullScreen() {
		t.Errorf("move %d, playing %v, full screen %v", play.Move(), play.Playing(), r.window.FullScreen())
	}
	r.press(fyne.KeyA)
	r.wantTitle("3×3, 2 moves from (0,0): 0.0625 – Knightwalk")
	if r.press(fyne.KeyEscape); r.session.Presenting() || r.window.FullScreen() {
		t.Error("Esc did not end presenting")
	}
}

func TestKeysDoNothingUnderADialog(t *testing.T) {
	r := newWindowRig(t, state.Opening())
	r.press(fyne.KeyF1, fyne.KeyPageDown, fyne.KeyF1)
	if dialogs := len(r.window.Canvas().Overlays().List()); dialogs != 1 || r.session.Playback.Move() != 0 {
		t.Errorf("%d dialogs, move %d", dialogs, r.session.Playback.Move())
	}
	if r.press(fyne.KeyEscape); r.window.Canvas().Focused() != r.form.size.Field {
		t.Error("closing the help did not give the focus back")
	}
}

func TestNoTwoCommandsShareAKey(t *testing.T) {
	owners := map[string]string{}
	var visit func([]command)
	visit = func(commands []command) {
		for _, c := range commands {
			if c.items != nil {
				visit(c.items())
			}
			if other, taken := owners[c.keyText()]; taken && c.key != "" {
				t.Errorf("%s is the key of both %q and %q", c.keyText(), other, c.label)
			}
			owners[c.keyText()] = c.label
		}
	}
	for _, m := range newWindowRig(t, state.Opening()).menus.menus {
		visit(m.commands)
	}
	for _, key := range []string{"R", "L", "E", "O", "S", "1", "2", "3", "4", "Shift+C", "Shift+V"} {
		if owners["Ctrl+"+key] == "" {
			t.Errorf("Ctrl+%s is in no menu", key)
		}
	}
}

func TestAllTextHasEnoughContrast(t *testing.T) {
	luminance := func(c color.Color) float64 {
		linear := func(v uint32) float64 {
			x := float64(v) / 0xffff
			if x <= 0.04045 {
				return x / 12.92
			}
			return math.Pow((x+0.055)/1.055, 2.4)
		}
		r, g, b, _ := c.RGBA()
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b) + 0.05
	}
	grounds := []fyne.ThemeColorName{theme.ColorNameBackground, control.ColorPanel, theme.ColorNameButton, theme.ColorNameMenuBackground}
	inks := []fyne.ThemeColorName{
		theme.ColorNameForeground, control.ColorMuted, theme.ColorNameDisabled, theme.ColorNamePrimary,
		theme.ColorNameError, theme.ColorNameWarning, theme.ColorNameSuccess,
	}
	for _, appearance := range []state.Appearance{state.Light, state.Dark} {
		th := newTheme(appearance)
		for _, ground := range grounds {
			for _, ink := range inks {
				a, b := luminance(th.Color(ink, 0)), luminance(th.Color(ground, 0))
				if ratio := max(a, b) / min(a, b); ratio < 4.5 {
					t.Errorf("appearance %d: %s on %s is %.2f to 1", appearance, ink, ground, ratio)
				}
			}
		}
	}
}

func TestEscEndsAPredictionBeforeThePresentation(t *testing.T) {
	r := newWindowRig(t, state.Opening())
	r.press(fyne.KeyF5)
	r.session.Inspector.Predict()
	if r.press(fyne.KeyEscape); r.session.Inspector.Predicting() || !r.session.Presenting() || !r.session.Concealed() {
		t.Errorf("predicting %v, presenting %v, concealed %v", r.session.Inspector.Predicting(), r.session.Presenting(), r.session.Concealed())
	}
}

func TestAStaleBoardNamesItsProblem(t *testing.T) {
	r := newWindowRig(t, state.Opening())
	if r.fill("5"); r.heat.board.picture.Stale != "8×8, 10 moves from (0,0)" {
		t.Errorf("after typing: %q", r.heat.board.picture.Stale)
	}
	if r.press(fyne.KeyReturn); r.heat.board.picture.Stale != "" {
		t.Errorf("after running: %q", r.heat.board.picture.Stale)
	}
}
