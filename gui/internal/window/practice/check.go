// Package practice checks a learner's answer.
package practice

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/parse"
	"knightwalk/gui/internal/window/clipboard"
	"knightwalk/gui/internal/window/control"
	"knightwalk/gui/internal/window/menu"
	"knightwalk/gui/internal/window/state"
)

// Checker is the dialog "Check my answer". What was typed in it stays when it
// is closed.
type Checker struct {
	canvas    fyne.Canvas
	session   *state.Session
	clipboard *clipboard.Clipboard
	checker   *state.Checker

	dialog           *control.Dialog
	problem, message *control.Label
	answer, output   *control.Field
	check            func() // of the field that was last edited
	reply            *fyne.Container
	scroll           *container.Scroll
}

// NewChecker returns the checker, whose dialog is built when first opened.
func NewChecker(c fyne.Canvas, session *state.Session, clipboard *clipboard.Clipboard) *Checker {
	return &Checker{canvas: c, session: session, clipboard: clipboard}
}

// Commands returns the command that opens it.
func (c *Checker) Commands() []menu.Command {
	return []menu.Command{{Label: "Check my answer…", Key: fyne.KeyT, With: menu.Ctrl, Run: c.Open}}
}

func (c *Checker) build() {
	c.problem, c.message, c.reply = control.NewBoldLabel(""), control.NewErrorNote(), control.Grow()
	c.answer, c.output = control.NewField("Your program's answer"), control.NewTextArea("What your program printed", 4)
	c.answer.PlaceHolder, c.output.PlaceHolder = "Such as 0.1818, 4/22 or NaN", "Paste here"
	c.checker = c.session.NewChecker(c.update)

	checkAnswer := func() { c.checker.CheckAnswer(c.answer.Text) }
	checkOutput := func() { c.checker.CheckOutput(c.output.Text) }
	c.check = checkAnswer
	c.answer.OnChanged = func(string) { c.check = checkAnswer }
	c.output.OnChanged = func(string) { c.check = checkOutput }
	c.answer.OnSubmitted = func(string) { checkAnswer() }
	c.output.OnSubmitted = func(string) { checkOutput() } // on Shift+Enter
	c.output.OnPaste = c.pasteOutput
	c.answer.OnPaste = c.pasteOutput

	inputs := control.Column(8,
		c.problem, control.NewCaptioned("What did your program give?", c.answer).Container,
		control.NewNote("Or paste what it printed, a total or a grid for each move:"), control.Grow(c.output), c.message,
		control.NewButton("Check", control.Primary, func() { c.check() }),
	)
	c.scroll = container.NewVScroll(control.Inset(8, 4, c.reply))
	c.dialog = control.NewDialog(c.canvas, "Check my answer", fyne.NewSize(860, 560),
		control.Row(control.Gap, control.Sized(270, 0, inputs), control.Sized(4, 0, control.Grow()), control.NewRule(), control.Grow(c.scroll)))
	c.dialog.OnClosed = c.checker.Clear
}

// pasteOutput takes a paste of several lines as the program's whole output.
func (c *Checker) pasteOutput(text string) bool {
	const most = 200_000 // bytes; the box would take long to lay out more
	if !strings.Contains(strings.TrimSpace(text), "\n") && len(text) <= most {
		return false
	}
	if len(text) <= most {
		c.output.SetText(strings.ReplaceAll(text, "\r\n", "\n"))
	} else {
		c.output.SetText("")
	}
	c.check = func() { c.checker.CheckOutput(text) }
	c.check()
	return true
}

// Open opens the dialog.
func (c *Checker) Open() {
	if c.dialog == nil {
		c.build()
	}
	c.dialog.Close()
	c.checker.Clear()
	c.dialog.Open(c.answer)
}

// OpenOn opens the dialog on what a learner's program gave for the problem on show.
func (c *Checker) OpenOn(claim parse.Claim) {
	c.Open()
	c.answer.Replace(claim.Text)
	c.checker.CheckAnswer(claim.Text)
}

func (c *Checker) update() {
	reply := c.checker.Reply
	c.problem.SetText(format.Describe(c.session.Result().Problem))
	c.message.SetOrHide("")
	content := replyWelcome(c.checker.Busy())
	switch {
	case reply == nil:
	case reply.Err != nil:
		c.message.SetOrHide(format.Sentence(reply.Err.Error()))
	default:
		content = newReplySheet(reply, replyActions{copy: c.clipboard.Put, try: c.try, methods: c.showMethods})
	}
	c.reply.Objects = []fyne.CanvasObject{content}
	c.scroll.ScrollToTop()
	c.scroll.Refresh()
}

// try moves on to the next problem, ready for the program's answer to it.
func (c *Checker) try(p engine.Problem) {
	c.session.Editor.Load(p)
	c.answer.SetText("")
	c.checker.Clear()
	c.canvas.Focus(c.answer)
}

func (c *Checker) showMethods() {
	c.dialog.Close()
	c.session.ShowView(state.MethodView)
}

func replyWelcome(busy bool) fyne.CanvasObject {
	words := control.NewNote("Type your program's answer and press Enter. Knightwalk runs the usual mistakes on this very problem, " +
		"and names the one that gives what you got.\n\nIf the judge said “Time limit exceeded”, type that.")
	if busy {
		words.SetText("Trying the usual mistakes…")
	}
	words.TextSize, words.Align = control.TextBody, fyne.TextAlignCenter
	return control.Middle(control.Inset(48, 0, words))
}
