package view

import (
	"fyne.io/fyne/v2"

	"knightwalk/gui/internal/picture"
	"knightwalk/gui/internal/state"
	"knightwalk/gui/internal/window/control"
)

// choice returns a command that sets one of the settings to a value.
func choice[T comparable](s *state.Session, label string, value T, setting func(*state.Settings) *T) command {
	return command{
		label:   label,
		run:     func() { s.ChangeSettings(func(all *state.Settings) { *setting(all) = value }) },
		checked: func() bool { return *setting(new(s.Settings())) == value },
	}
}

// toggle returns a command that turns one of the settings on or off.
func toggle(s *state.Session, label string, setting func(*state.Settings) *bool) command {
	c := choice(s, label, true, setting)
	c.run = func() { s.ChangeSettings(func(all *state.Settings) { *setting(all) = !*setting(all) }) }
	return c
}

func scaleCommands(s *state.Session) []command {
	var commands []command
	for _, scale := range picture.Scales() {
		commands = append(commands, choice(s, scale.Label(), scale, func(all *state.Settings) *picture.Scale { return &all.Scale }))
	}
	return commands
}

func valueCommands(s *state.Session) []command {
	var commands []command
	for _, values := range picture.AllValues() {
		commands = append(commands, choice(s, values.Label(), values, func(all *state.Settings) *picture.Values { return &all.Values }))
	}
	return commands
}

// speeds returns the speeds on offer, in moves a second, after the automatic one.
func speeds() []float64 { return []float64{0, 0.5, 1, 2, 3, 5, 10, 30, 100, 1000} }

func speedCommands(s *state.Session) []command {
	speed := func(all *state.Settings) *float64 { return &all.Speed }
	var commands []command
	for _, rate := range speeds() {
		commands = append(commands, choice(s, speedText(rate), rate, speed))
	}
	return commands
}

func lookCommands(s *state.Session) []command {
	appearance := func(all *state.Settings) *state.Appearance { return &all.Appearance }
	return []command{
		{label: "Squares show", items: func() []command { return valueCommands(s) }},
		{label: "Colour scale", items: func() []command { return scaleCommands(s) }},
		toggle(s, "Logarithmic curve", func(all *state.Settings) *bool { return &all.LogCurve }),
		{label: "Appearance", items: func() []command {
			return []command{
				choice(s, "As the system", state.FollowSystem, appearance),
				choice(s, "Light", state.Light, appearance),
				choice(s, "Dark", state.Dark, appearance),
			}
		}},
	}
}

func playCommands(s *state.Session, run func()) []command {
	play := s.Playback
	return groups(
		[]command{
			{label: "Run", key: fyne.KeyR, with: ctrl, run: run},
			{label: "Cancel the work", key: fyne.KeyEscape, run: func() { s.CancelWork() }},
		},
		[]command{
			{label: "Play or pause", key: fyne.KeySpace, run: play.Toggle},
			{label: "Next move", key: fyne.KeyPageDown, run: func() { play.Step(1) }},
			{label: "Previous move", key: fyne.KeyPageUp, run: func() { play.Step(-1) }},
			{label: "First move", key: fyne.KeyHome, run: func() { play.Seek(0) }},
			{label: "Last move", key: fyne.KeyEnd, run: func() { play.Seek(s.Result().Problem.Moves) }},
		},
		[]command{
			{label: "Speed", items: func() []command { return speedCommands(s) }},
			toggle(s, "Loop", func(all *state.Settings) *bool { return &all.Loop }),
			toggle(s, "No autoplay or motion", func(all *state.Settings) *bool { return &all.Still }),
		},
	)
}

// undoCommands undo typing in a field while there is some, and then changes to
// the problem. Fyne gives a menu's shortcut priority over the field's own.
func undoCommands(editor *state.Editor, c fyne.Canvas) []command {
	either := func(inField func(*control.Field), inProblem func()) func() {
		return func() {
			if field, ok := c.Focused().(*control.Field); ok {
				before := field.Text
				if inField(field); field.Text != before {
					return
				}
			}
			if c.Overlays().Top() == nil {
				inProblem()
			}
		}
	}
	return []command{
		{label: "Undo", key: fyne.KeyZ, with: ctrl, inDialogs: true, run: either((*control.Field).Undo, editor.Undo)},
		{label: "Redo", key: fyne.KeyY, with: ctrl, inDialogs: true, run: either((*control.Field).Redo, editor.Redo)},
	}
}

func squareCommands(s *state.Session) []command {
	move := func(label string, key fyne.KeyName, rows, columns int) command {
		return command{label: label, key: key, with: fyne.KeyModifierShift, run: func() { s.MoveSelection(rows, columns) }}
	}
	return []command{
		move("Up", fyne.KeyUp, -1, 0), move("Down", fyne.KeyDown, 1, 0),
		move("Left", fyne.KeyLeft, 0, -1), move("Right", fyne.KeyRight, 0, 1),
		{},
		{label: "Start from it", key: fyne.KeyS, run: func() {
			if square := s.Selected(); square != nil {
				s.Editor.StartFrom(*square)
			}
		}},
		{label: "Close the inspector", key: fyne.KeyI, run: func() { s.Select(nil) }},
	}
}

func zoomCommands(b *board) []command {
	zoom := func(label string, key fyne.KeyName, typed rune) command {
		return command{label: label, key: key, with: ctrl, enabled: b.session.OnHeatmap, run: func() { b.typed(typed) }}
	}
	return []command{zoom("Zoom in", fyne.KeyEqual, '+'), zoom("Zoom out", fyne.KeyMinus, '-'), zoom("Whole board", fyne.Key0, '0')}
}
