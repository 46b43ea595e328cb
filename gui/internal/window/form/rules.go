package form

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/window/control"
	"knightwalk/gui/internal/window/menu"
	"knightwalk/gui/internal/window/state"
)

// edgeRules is in the order of engine.Edge.
var edgeRules = []struct{ name, brief, meaning string }{
	engine.Fall:  {"Fall", "the walk ends", "A leap off the board or into a hole ends the walk."},
	engine.Legal: {"Legal", "such a leap is never chosen", "The piece never chooses a leap off the board or into a hole."},
	engine.Stay:  {"Stay", "the move is spent standing still", "A leap off the board or into a hole is spent standing still."},
	engine.Wrap:  {"Wrap", "opposite edges are joined", "Opposite edges are joined. A hole still ends the walk."},
}

// Rules is the part of the form that is folded away under "More rules".
type Rules struct {
	canvas  fyne.Canvas
	session *state.Session
	tools   *state.Tools

	fold, classic, piece *control.Button
	summary, meaning     *control.Label
	edge                 *control.Segments
	painted              [2]*paintedLine
	body, whole          *fyne.Container
}

// NewRules returns the rules, folded.
func NewRules(c fyne.Canvas, session *state.Session) *Rules {
	r := &Rules{canvas: c, session: session, tools: session.Tools(), summary: control.NewLabel(""), meaning: control.NewSmallNote("")}
	r.summary.TextSize = control.TextNote
	r.fold = control.NewLink("More rules", func() { r.tools.Show(!r.tools.Shown()) })
	r.fold.Style = control.Quiet
	r.classic = control.NewLink("Back to classic", func() {
		control.PassFocus(c, r.classic, r.fold)
		r.makeClassic()
	})
	r.piece = control.NewMenuButton("", control.Link, func() []*fyne.MenuItem { return menu.Items(r.pieceCommands()) })
	r.piece.Align, r.piece.Shrinks = fyne.TextAlignLeading, true
	var names []string
	for _, rule := range edgeRules {
		names = append(names, rule.name)
	}
	r.edge = control.NewSegments(names, func(i int) { r.setEdge(engine.Edge(i)) })
	r.painted = [2]*paintedLine{r.newPaintedLine(state.HoleTool), r.newPaintedLine(state.TargetTool)}
	r.body = control.Column(4,
		ruleLine("Piece", r.piece), ruleLine("Edge", r.edge), r.meaning,
		control.Column(0, r.painted[0].Container, r.painted[1].Container),
		control.NewSmallNote("Board size 8x50 gives a rectangle."),
	)
	r.whole = control.Column(2, control.Row(0, r.fold, control.Grow(), r.classic), r.summary, r.body)
	session.Listen(state.DraftChanged|state.ViewChanged, r.update)
	return r
}

// Content returns the rules' widgets.
func (r *Rules) Content() fyne.CanvasObject { return r.whole }

// ruleLine puts a rule's name beside its control.
func ruleLine(name string, value fyne.CanvasObject) *fyne.Container {
	return control.Row(0, control.Sized(54, 0, control.NewNote(name)), control.Grow(value))
}

func (r *Rules) draft() state.Draft { return r.session.Editor.Draft() }

func (r *Rules) differ() bool { return format.Rules(r.draft().Rules()) != "" }

func (r *Rules) makeClassic() { r.session.Editor.Revise((*state.Draft).MakeClassic) }

func (r *Rules) setEdge(edge engine.Edge) {
	r.session.Editor.Revise(func(d *state.Draft) { d.Edge = edge })
}

func (r *Rules) setPiece(piece engine.Piece) {
	r.session.Editor.Revise(func(d *state.Draft) { d.Piece = piece })
}

func (r *Rules) update() {
	d, unfolded := r.draft(), r.tools.Shown()
	icon, summary := control.IconRight, rulesSummary(d.Rules())
	if unfolded {
		icon, summary = control.IconDown, ""
	}
	r.fold.SetIcon(icon, "")
	r.summary.SetOrHide(summary)
	control.SetVisible(r.classic, r.differ())
	control.SetVisible(r.body, unfolded)
	r.piece.SetText(format.Sentence(d.Piece.String()))
	r.edge.SetSelected(int(d.Edge))
	r.meaning.SetText(edgeRules[d.Edge].meaning)
	for _, line := range r.painted {
		line.show(d)
	}
}

// rulesSummary lists what differs from the classic. It counts the leaps of a
// piece whose name would fill the line.
func rulesSummary(p engine.Problem) string {
	const longestName = 20
	if len(p.Piece.String()) <= longestName {
		return format.Sentence(format.Rules(p))
	}
	leaps := format.Count(len(p.Piece.Leaps()), "leap")
	p.Piece = engine.Piece{}
	return strings.TrimSuffix("A piece of "+leaps+", "+format.Rules(p), ", ")
}

// A paintedLine counts the holes or the targets, and offers to change them.
type paintedLine struct {
	*fyne.Container
	tool  state.Tool
	count *control.Label
	clear *control.Button
}

func (r *Rules) newPaintedLine(tool state.Tool) *paintedLine {
	line := &paintedLine{tool: tool, count: control.NewNote("").Fitted(control.Shrink)}
	enter := control.NewLink("Type…", func() { r.askSquares(tool) })
	line.clear = control.NewLink("Clear", func() {
		control.PassFocus(r.canvas, line.clear, enter)
		r.clear(tool)
	})
	line.Container = control.Row(control.Gap, control.Grow(line.count), line.clear, enter)
	return line
}

func (l *paintedLine) show(d state.Draft) {
	alone := engine.Problem{Targets: d.Targets}
	if l.tool == state.HoleTool {
		alone = engine.Problem{Holes: d.Holes}
	}
	l.count.SetText(cmp.Or(format.Rules(alone), "No "+l.tool.String()+"s"))
	control.SetVisible(l.clear, len(d.Painted(l.tool)) > 0)
}

func (r *Rules) clear(tool state.Tool) {
	r.session.Editor.Revise(func(d *state.Draft) { d.Clear(tool) })
}
