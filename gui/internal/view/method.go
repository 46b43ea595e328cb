package view

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"knightwalk/engine"
	"knightwalk/gui/internal/notation"
	"knightwalk/gui/internal/picture"
	"knightwalk/gui/internal/state"
	"knightwalk/gui/internal/window/control"
)

// A methodPart is one of the things that the view "Method" shows.
type methodPart interface {
	title() string
	tools() fyne.CanvasObject
	commands() []command // whose keys work on the picture

	// refusal says why the part does not apply to p, with a problem where it does.
	refusal(p engine.Problem) (why string, example engine.Problem)
	// reset forgets the problem before, and follow catches up with the session.
	// A part works only from a call of follow until the next of rest.
	reset()
	follow()
	rest()

	words() picture.Slide
	draw(s picture.Surface, r picture.Rect)
	click(at picture.Point)
}

// methodPage is the view "Method": a switch, the chosen part's tools, and its picture.
type methodPage struct {
	*fyne.Container
	session *state.Session
	parts   []methodPart
	chooser *control.Segments
	pad     *pad
	offer   *control.Button

	shown   bool
	problem engine.Problem // that the parts hold
	why     string         // the chosen part does not apply, if not empty
	example engine.Problem
}

func newMethodPage(session *state.Session) *methodPage {
	p := &methodPage{session: session}
	p.pad = newPad(theme.ColorNameBackground, p.draw)
	tree := newTreePart(session, p.pad.Refresh)
	p.parts = []methodPart{
		newCostPart(session, p.pad.Refresh), tree, newStepPart(session, p.pad.Refresh), newRandomPart(session, p.pad.Refresh),
	}
	var titles []string
	strip := control.Row(0, control.Grow())
	for _, part := range p.parts {
		titles = append(titles, part.title())
		strip.Add(part.tools())
	}
	p.chooser = control.NewSegments(titles, p.choose)
	p.offer = control.NewButton("", control.Primary, p.loadExample)
	p.Container = control.Column(6,
		control.Sized(0, 32, control.Row(control.Gap, control.Sized(290, 0, p.chooser), control.Grow(strip))),
		control.Grow(p.pad, container.NewCenter(p.offer)),
	)
	p.listen(tree)
	session.Listen(state.ProblemChanged, p.arrange)
	session.Listen(state.PositionChanged|state.SceneChanged|state.ResultChanged|state.SettingsChanged|state.ViewChanged, p.follow)
	session.Listen(state.ResultChanged|state.ViewChanged, func() {
		if p.shown {
			p.pad.Refresh()
		}
	})
	return p
}

// listen passes the pointer and the keys to the chosen part. Only the tree pans.
func (p *methodPage) listen(tree *treePart) {
	const slip, perNotch = 5, 40
	var pressed picture.Point
	var moved float64
	pan := func(dx, dy float64) {
		if p.part() == tree {
			tree.picture.Pan(dx, dy)
			p.pad.Refresh()
		}
	}
	p.pad.onPress = func(at picture.Point) { pressed, moved = at, 0 }
	p.pad.onDrag = func(at picture.Point, dx, dy float64) {
		moved = max(moved, at.Distance(pressed))
		pan(dx, dy)
	}
	p.pad.onWheel = func(_ picture.Point, notches float64) { pan(0, perNotch*notches) }
	p.pad.onRelease = func(bool) {
		if moved < slip && p.why == "" {
			p.part().click(pressed)
		}
	}
	p.pad.onKey = p.typed
	p.pad.describe = func() string { return p.words().Heading + ". " + p.words().Sentence }
}

func (p *methodPage) content() fyne.CanvasObject { return p.Container }
func (p *methodPage) focus() control.Control     { return p.pad }
func (p *methodPage) part() methodPart           { return p.parts[p.chooser.Selected()] }

func (p *methodPage) setShown(shown bool) {
	p.shown = shown
	p.arrange()
}

func (p *methodPage) choose(i int) {
	p.chooser.SetSelected(i)
	p.arrange()
}

// arrange sets the chosen part to work on the problem, and the others to rest.
func (p *methodPage) arrange() {
	problem := p.session.Result().Problem
	for _, part := range p.parts {
		if changed := !problem.Equal(p.problem); changed || !p.shown || part != p.part() {
			if part.rest(); changed {
				part.reset()
			}
		}
	}
	if p.problem = problem; !p.shown {
		return
	}
	p.why, p.example = p.part().refusal(problem)
	for _, part := range p.parts {
		control.SetVisible(part.tools(), part == p.part() && p.why == "")
	}
	p.offer.SetText("Try " + notation.Describe(p.example))
	control.SetVisible(p.offer, p.why != "")
	p.follow()
	p.Refresh()
}

func (p *methodPage) follow() {
	// The timeline turns to another view's tape before this page is hidden.
	if p.shown && p.why == "" && p.session.View() == state.Method {
		p.part().follow()
	}
}

func (p *methodPage) loadExample() {
	p.session.Editor.Load(p.example)
	control.Focus(p.pad)
}

func (p *methodPage) typed(key fyne.KeyName) bool {
	if key == fyne.KeyEnter {
		key = fyne.KeyReturn
	}
	if n, err := strconv.Atoi(string(key)); err == nil && n >= 1 && n <= len(p.parts) {
		p.choose(n - 1)
		return true
	}
	commands := p.part().commands()
	if p.why != "" {
		commands = []command{{key: fyne.KeyReturn, run: p.loadExample}}
	}
	i := slices.IndexFunc(commands, func(c command) bool { return c.key == key && c.isEnabled() })
	if i >= 0 {
		commands[i].run()
	}
	return i >= 0
}

// commands returns a submenu for each part, whose actions first show that
// part. Their keys work only on the picture, so they are not bound.
func (p *methodPage) commands() []command {
	var menu []command
	for i, part := range p.parts {
		show := func() {
			p.choose(i)
			p.session.ShowView(state.Method)
			control.Focus(p.pad)
		}
		list := []command{{label: "Show (" + strconv.Itoa(i+1) + ")", run: show}}
		for _, c := range part.commands() {
			list = append(list, command{label: c.label + " (" + c.keyText() + ")", run: func() {
				if show(); p.why == "" && c.isEnabled() {
					c.run()
				}
			}})
		}
		menu = append(menu, command{label: part.title(), items: func() []command { return list }})
	}
	return menu
}

func (p *methodPage) words() picture.Slide {
	slide := picture.Slide{Heading: p.part().title() + " does not apply here", Sentence: p.why}
	if p.why == "" && p.shown {
		slide = p.part().words()
	}
	slide.Theme, slide.TypeScale = palette(), typeScale(p.session)
	return slide
}

func (p *methodPage) draw(s picture.Surface, r picture.Rect) {
	switch r = r.Inset(8, 6); {
	case !p.shown:
	case p.why != "":
		p.words().DrawNotice(s, r)
	default:
		p.part().draw(s, p.words().Draw(s, r))
	}
}

// classicOnly is the refusal of a part that needs the classic problem, or "".
func classicOnly(p engine.Problem) string {
	if p.IsClassic() {
		return ""
	}
	return "The four methods solve the classic problem: a knight on a square board, which falls off the edge, " +
		"with no holes or targets. This one is " + notation.Describe(p) + ". Random knights works under any rules."
}
