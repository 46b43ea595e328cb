package view

import (
	"errors"

	"fyne.io/fyne/v2"

	"knightwalk/engine"
	"knightwalk/gui/internal/state"
	"knightwalk/gui/internal/window/control"
)

// longRunPage is the view "Long run": the walk without a last move.
type longRunPage struct {
	session  *state.Session
	all      *fyne.Container
	results  *fyne.Container
	tiles    *longRunTiles
	tabs     *control.Segments
	sentence *control.Label
	aspects  []aspect // in the order of state.Aspect
	notice   *notice
	shown    bool
}

// An aspect is one picture of the long run.
type aspect interface {
	content() fyne.CanvasObject
	// show draws the outlook. It returns a sentence about it, and whether there
	// is a picture to go with that; the sentence is empty while work remains.
	show(o *state.Outlook) (sentence string, pictured bool)
}

func newLongRunPage(session *state.Session, clipboard *clipboard) *longRunPage {
	p := &longRunPage{
		session: session, tiles: newLongRunTiles(session, clipboard), sentence: control.NewNote(""), notice: newNotice(),
		aspects: []aspect{newMovesFromEach(session), newEndingMove(session), newSettledShape(session)},
	}
	p.tabs = control.NewSegments([]string{"Moves from each start", "When it ends", "How it settles"},
		func(i int) { session.ShowAspect(state.Aspect(i)) })
	pictures := control.Grow(p.notice.Container)
	for _, a := range p.aspects {
		pictures.Add(a.content())
	}
	p.results = control.Column(8, p.tiles.Container, p.tabs, p.sentence)
	p.all = control.Column(4, p.results, pictures)
	session.Listen(state.OutlookChanged|state.SelectionChanged|state.ViewChanged, p.update)
	return p
}

func (p *longRunPage) content() fyne.CanvasObject { return p.all }

func (p *longRunPage) focus() control.Control {
	if p.results.Visible() {
		return p.tabs
	}
	return p.notice.action
}

func (p *longRunPage) setShown(shown bool) {
	p.shown = shown
	p.update()
}

func (p *longRunPage) update() {
	if !p.shown {
		return
	}
	o, concealed := p.session.Outlook(), p.session.Concealed()
	control.SetVisible(p.results, o.Err == nil && !concealed)
	p.tiles.show(o)
	p.tabs.SetSelected(int(o.Aspect))
	sentence, pictured := "", false
	if o.Summary != nil && o.AspectErr[o.Aspect] == nil && !concealed {
		sentence, pictured = p.aspects[o.Aspect].show(o)
	}
	for i, a := range p.aspects {
		control.SetVisible(a.content(), pictured && state.Aspect(i) == o.Aspect)
	}
	if control.SetVisible(p.notice.Container, !pictured); !pictured {
		p.explain(o, sentence)
		sentence = ""
	}
	p.sentence.SetOrHide(sentence)
	control.Enlarge(p.all, panelScale(p.session))
}

// explain says why there is no picture.
func (p *longRunPage) explain(o *state.Outlook, sentence string) {
	const offer = "Try a chessboard"
	chessboard := func() { p.session.Editor.Load(state.Opening()) }
	switch err := errors.Join(o.Err, o.AspectErr[o.Aspect]); {
	case errors.Is(err, engine.ErrNoConvergence):
		p.notice.show(sentenceOf(err)+" A smaller or more open board is easier to solve.", offer, chessboard)
	case err != nil:
		p.notice.show(sentenceOf(err), offer, chessboard)
	case p.session.Concealed():
		p.notice.show("The long run is hidden with the answer.", "Show both", func() { p.session.Conceal(false) })
	case sentence != "":
		p.notice.show(sentence, offer, chessboard)
	case o.Cancelled:
		p.notice.show("Cancelled.", "Work it out", func() { p.session.ShowAspect(o.Aspect) })
	case o.Slow:
		p.notice.show("Working it out… This takes a minute at the most.", "Cancel", func() { p.session.CancelWork() })
	default:
		p.notice.show("", "", nil)
	}
}

// outlookRemark says what is missing from the long run's summary, and why.
func outlookRemark(o *state.Outlook) string {
	switch {
	case o.Err != nil:
		return sentenceOf(o.Err)
	case o.Summary != nil:
		return ""
	case o.Cancelled:
		return "Cancelled. Press Run to start again."
	case o.Slow:
		return "Working it out…"
	}
	return ""
}
