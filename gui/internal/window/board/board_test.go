package board

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"knightwalk/engine"
	"knightwalk/gui/internal/picture/heatmap"
	"knightwalk/gui/internal/window/state"
	"knightwalk/gui/internal/window/windowtest"
)

func shownPage(t *testing.T, p engine.Problem) (*Page, *state.Session) {
	t.Helper()
	session := windowtest.NewLoop(t).Start(p)
	windowtest.NewApp(t, state.Light)
	page := NewPage(session)
	page.Resize(fyne.NewSize(700, 500))
	page.SetShown(true)
	return page, session
}

func TestAClickOnAnEndlessBoardSelectsItsOwnSquare(t *testing.T) {
	p, want := engine.Problem{Endless: true, Moves: 1}, engine.Square{Row: -1, Column: -2}
	page, session := shownPage(t, p)
	b := page.Board
	b.clicked(b.layout().Square(p.ToFinite(want)).Center())
	if got := session.Selected(); got == nil || *got != want || *b.Picture.Selected != p.ToFinite(want) {
		t.Errorf("%v is selected, and %v outlined", got, b.Picture.Selected)
	}
	if page.whole.Visible() {
		t.Error("a click stopped the view following the spread")
	}
	if b.typed('+'); !page.whole.Visible() {
		t.Error("after zooming there is no way back")
	}
}

func TestAnArrowStopsAtAWall(t *testing.T) {
	right, err := engine.ParsePiece("right")
	if err != nil {
		t.Fatal(err)
	}
	wall := engine.Wall{B: engine.Square{Column: 1}}
	_, session := shownPage(t, engine.Problem{Rows: 2, Columns: 2, Piece: right, Walls: []engine.Wall{wall}})
	session.Select(&wall.A)
	session.Inspector.SetOnward(true)
	if got := inspectorArrows(session); !slices.Equal(got, []heatmap.Arrow{{To: wall.B, Blocked: true}}) {
		t.Errorf("the arrows are %v", got)
	}
}
