package view

import "fyne.io/fyne/v2"

func helpCommands(fyne.App, fyne.Canvas) []command { return nil }
