package files

import (
	"strings"
	"testing"
)

func TestTheStripTellsOfWhatWasNotRead(t *testing.T) {
	r := newFilesRig(t)
	notes := r.files.strip.notes
	r.files.PasteInField("n,k,row,column,target row\n8,3,0,0,1")
	r.Until("the note shows", func() bool { return notes.Visible() && strings.Contains(notes.Text(), `"target row" was not read`) })
	r.files.PasteInField("5 3 1 2")
	r.Until("a clean text has none", func() bool { return !notes.Visible() })
}
