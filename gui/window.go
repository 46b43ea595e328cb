//go:build cgo

package gui

import (
	"errors"
	"fmt"
	"os"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"knightwalk/assets"
	"knightwalk/gui/internal/state"
	"knightwalk/gui/internal/view"
)

const withoutWindow = "to get an answer without a window, try `knightwalk solve --size 8 --moves 30 --start 6,4`"

// openWindow shows the window, on a file if one is named, until it is closed.
func openWindow(meta metadata, file string) error {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return errors.New("there is no display to open a window on; " + withoutWindow)
	}
	app.SetMetadata(fyne.AppMetadata{
		ID: meta.ID, Name: meta.Name, Version: meta.Version, Build: meta.Build,
		Icon:       fyne.NewStaticResource("icon.png", assets.Icon()),
		Migrations: map[string]bool{"fyneDo": true},
	})
	application := app.NewWithID(meta.ID)
	session := state.New(fyne.Do, state.Settings{}, state.Opening())
	defer session.Close()
	window, err := buildWindow(application, session)
	if err != nil {
		return err
	}
	window.Window().Resize(fyne.NewSize(1280, 800))
	if file != "" {
		window.OpenFile(file)
	}
	window.Window().ShowAndRun()
	return nil
}

// buildWindow turns Fyne's panic on a display that does not answer into an error.
func buildWindow(application fyne.App, session *state.Session) (window *view.Window, err error) {
	defer func() {
		if failure := recover(); failure != nil {
			err = fmt.Errorf("the display cannot be opened (%v); %s", failure, withoutWindow)
		}
	}()
	return view.Open(application, session), nil
}
