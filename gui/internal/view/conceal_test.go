package view

import (
	"testing"

	"fyne.io/fyne/v2/test"

	"knightwalk/engine"
	"knightwalk/gui/internal/state"
)

func TestAListKeepsAConcealedAnswerOutOfSight(t *testing.T) {
	r := newFilesRig(t)
	r.files.pasteInField("n,k,row,column,expected\n3,2,0,0,0.0625\n3,1,0,0,0.25")
	r.until("the list is solved", r.files.hasSolvedList)
	for _, concealed := range []bool{true, false} {
		r.session.Conceal(concealed)
		want := "0.0625"
		if concealed {
			want = "?"
		}
		if cells := r.files.strip.list.cells(0); cells[2].Text != want || cells[3].Text != want {
			t.Errorf("concealed %v: the row is %v", concealed, cells)
		}
	}
}

func TestTheLongRunIsConcealedWithTheAnswer(t *testing.T) {
	r := newLoop(t)
	session := r.start(engine.Classic(3, 2, 0, 0))
	dress(t, state.Light)
	page := newLongRunPage(session, nil)
	session.ShowView(state.LongRun)
	page.setShown(true)
	r.until("the picture is in", func() bool { return session.Outlook().FromEach != nil })
	if session.Present(true); page.results.Visible() || page.aspects[0].content().Visible() {
		t.Fatal("the long run is on show")
	}
	if test.Tap(page.notice.action); !page.results.Visible() || !page.aspects[0].content().Visible() {
		t.Error("the long run did not come back")
	}
}
