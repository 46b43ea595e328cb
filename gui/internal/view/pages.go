package view

import (
	"strconv"

	"fyne.io/fyne/v2"

	"knightwalk/gui/internal/state"
	"knightwalk/gui/internal/window/control"
)

// A page fills the middle of the window for a view. It is built when first
// shown, and does no work while it is hidden.
type page interface {
	content() fyne.CanvasObject
	focus() control.Control // where Esc puts the focus
	setShown(shown bool)
}

// pages is the tabs, and the page of the chosen one.
type pages struct {
	*fyne.Container
	session *state.Session
	tabs    *control.Segments
	strip   *fyne.Container
	stack   *fyne.Container
	views   []pageView // in the order of state.View
	current page
}

type pageView struct {
	title string
	build func() page
	page  page
}

func newPages(session *state.Session, heat *heatmap, method *methodPage, clipboard *clipboard) *pages {
	p := &pages{session: session, stack: control.Stack(), views: []pageView{
		state.Where:   {title: "Where it is", build: func() page { return heat }},
		state.Starts:  {title: "From each start", build: func() page { return heat }},
		state.Method:  {title: "Method", build: func() page { return method }},
		state.LongRun: {title: "Long run", build: func() page { return newLongRunPage(session, clipboard) }},
	}}
	titles := make([]string, len(p.views))
	for i, v := range p.views {
		titles[i] = v.title
	}
	p.tabs = control.NewTabs(titles, func(i int) { session.ShowView(state.View(i)) })
	p.strip = control.Column(0, control.Row(0, p.tabs), control.NewRule())
	p.Container = control.Column(8, p.strip, control.Grow(p.stack))
	session.Listen(state.ViewChanged, p.update)
	return p
}

func (p *pages) update() {
	p.tabs.SetSelected(int(p.session.View()))
	control.SetVisible(p.strip, !p.session.Presenting())
	view := &p.views[p.session.View()]
	if view.page == nil {
		if view.page = view.build(); !control.Holds(p.stack, view.page.content()) {
			p.stack.Add(view.page.content())
		}
	}
	if view.page == p.current {
		return
	}
	if p.current != nil {
		p.current.setShown(false)
		control.SetVisible(p.current.content(), false)
	}
	p.current = view.page
	p.current.setShown(true)
	control.SetVisible(p.current.content(), true)
	p.Refresh()
}

func (p *pages) commands() []command {
	commands := make([]command, len(p.views))
	for i, v := range p.views {
		commands[i] = command{
			label: v.title, key: fyne.KeyName(strconv.Itoa(i + 1)), with: ctrl,
			run:     func() { p.session.ShowView(state.View(i)) },
			checked: func() bool { return p.session.View() == state.View(i) },
		}
	}
	return commands
}
