package view

import (
	"context"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"knightwalk/assets"
	"knightwalk/engine"
	"knightwalk/gui/internal/batch"
	"knightwalk/gui/internal/picture"
	"knightwalk/gui/internal/window/control"
)

func helpCommands(app fyne.App, c fyne.Canvas) []command {
	return []command{
		{label: "How it works", key: fyne.KeyF1, run: func() { showHelp(c, 0) }},
		{label: "Keys", run: func() { showHelp(c, len(helpPages())) }},
		{label: "About " + app.Metadata().Name, run: func() { showAbout(c, app.Metadata()) }},
	}
}

// A helpPage is some words beside the last move of a small problem.
type helpPage struct {
	title, text string
	problem     engine.Problem
	values      picture.Values
	arrows      []picture.Arrow
}

func helpPages() []helpPage {
	var leaps []picture.Arrow
	for _, leap := range (engine.Piece{}).Leaps() {
		leaps = append(leaps, picture.Arrow{To: engine.Square{Row: leap.Rows, Column: leap.Columns}})
	}
	home := []picture.Arrow{{From: engine.Square{Row: 1, Column: 2}}, {From: engine.Square{Row: 2, Column: 1}}}
	return []helpPage{
		{"The question", "question", engine.Classic(3, 0, 0, 0), picture.NoValues, leaps},
		{"One move", "move", engine.Classic(3, 1, 0, 0), picture.Fractions, nil},
		{"The answer", "sum", engine.Classic(3, 2, 0, 0), picture.Fractions, home},
		{"Why it is fast", "why", engine.Classic(8, 30, 0, 0), picture.NoValues, nil},
	}
}

func (p helpPage) content() fyne.CanvasObject {
	board, err := p.board()
	if err != nil {
		return control.NewLabel(err.Error())
	}
	illustration := newDrawing(control.ColorPanel, func(s picture.Surface, r picture.Rect) {
		board.Theme = palette()
		s.Rect(r, control.Radius, board.Theme.Background)
		board.Draw(s, r.Inset(control.Gap, control.Gap))
	})
	words := control.NewLabel(assets.Help(p.text))
	words.TextSize = 15
	return control.Row(24, control.Grow(illustration), control.Sized(270, 0, control.Middle(words)))
}

// board solves the page's problem, which is small enough to take no time.
func (p helpPage) board() (*picture.Board, error) {
	frame, err := batch.LastFrame(context.Background(), p.problem, batch.Forward)
	if err != nil {
		return nil, err
	}
	frame, err = frame.WithExact(context.Background(), nil)
	return &picture.Board{Grid: frame.Frame, Exact: frame.Exact, Values: p.values, Arrows: p.arrows}, err
}

func keysPage() fyne.CanvasObject {
	text := assets.Help("keys")
	if runtime.GOOS == "darwin" {
		text = strings.ReplaceAll(text, "Ctrl", "Cmd")
	}
	table := control.Column(10)
	for line := range strings.Lines(text) {
		keys, does, _ := strings.Cut(strings.TrimSpace(line), "\t")
		key := control.NewLabel(keys)
		key.Bold, key.Align = true, fyne.TextAlignTrailing
		table.Add(control.Row(24, control.Sized(260, 0, key), control.Grow(control.NewLabel(does))))
	}
	return control.Middle(table)
}

// showHelp opens the explanation at a page. The keys follow its last.
func showHelp(c fyne.Canvas, page int) {
	pages, body := helpPages(), control.Grow()
	var titles []string
	for _, p := range pages {
		titles = append(titles, p.title)
	}
	turn := func(i int) {
		if i < len(pages) {
			body.Objects = []fyne.CanvasObject{pages[i].content()}
		} else {
			body.Objects = []fyne.CanvasObject{keysPage()}
		}
		body.Refresh()
	}
	tabs := control.NewSegments(append(titles, "Keys"), turn)
	tabs.SetSelected(page)
	turn(page)
	dialog := control.NewDialog(c, "How it works", fyne.NewSize(840, 540), control.Column(control.Padding, tabs, body))
	dialog.OnKey = func(key fyne.KeyName) { // a presenter's clicker turns the pages
		if step, ok := map[fyne.KeyName]int{fyne.KeyPageUp: -1, fyne.KeyPageDown: 1}[key]; ok {
			tabs.SetSelected(max(0, min(tabs.Selected()+step, len(pages))))
			turn(tabs.Selected())
		}
	}
	dialog.Open(tabs)
}

func showAbout(c fyne.Canvas, app fyne.AppMetadata) {
	icon := canvas.NewImageFromResource(app.Icon)
	icon.FillMode = canvas.ImageFillContain
	ok := control.NewButton("OK", control.Primary, nil)
	dialog := control.NewDialog(c, "About "+app.Name, fyne.NewSize(460, 0), control.Column(control.Padding,
		control.Row(control.Padding, control.Sized(96, 96, icon), control.Grow(control.Column(6,
			control.NewHeading(app.Name+" "+app.Version),
			control.NewLabel("How likely is a knight to be on the board still, after k random moves?"),
			control.NewNote("Free software under the MIT licence. Made with Go and Fyne, and set in Inter."),
		))),
		control.Row(0, control.Grow(), control.Sized(96, 0, ok)),
	))
	ok.OnTapped = dialog.Close
	dialog.Open(ok)
}
