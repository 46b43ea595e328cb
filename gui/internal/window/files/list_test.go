package files

import "testing"

func TestAListKeepsAConcealedAnswerOutOfSight(t *testing.T) {
	r := newFilesRig(t)
	r.files.PasteInField("n,k,row,column,expected\n3,2,0,0,0.0625\n3,1,0,0,0.25")
	r.Until("the list is solved", r.files.hasSolvedList)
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
