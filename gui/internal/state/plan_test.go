package state

import (
	"strings"
	"testing"

	"knightwalk/gui/internal/batch"
	"knightwalk/gui/internal/export"
	"knightwalk/gui/internal/picture"
)

func TestAPlanStartsFromTheScreen(t *testing.T) {
	s := drive(t, Settings{Scale: picture.Log}, Opening())
	s.fraction()
	s.ShowView(Starts)
	s.Playback.Seek(6)
	for _, c := range []struct {
		name       string
		table      export.Table
		sideBySide bool
		from, at   int
	}{
		{"a.png", export.TableCells, false, 0, 6},
		{"a.PDF", export.TableGrid, true, 3, 6},
		{"a.gif", export.TableGrid, true, 0, 10},
		{"a.csv", export.TableGrid, true, 0, 6},
		{"a.csv", export.TableMoves, false, 0, 10},
		{"a.csv", export.TableCells, false, 0, 10},
		{"a.json", export.TableCells, false, 0, 6},
	} {
		plan := NewPlan(s.Session)
		plan.Rename(c.name)
		plan.Options.Table, plan.Options.SideBySide = c.table, c.sideBySide
		job, err := plan.Job()
		if err != nil || job.From != c.from || job.At != c.at || job.Direction != batch.Backward || job.Scale != picture.Log {
			t.Errorf("%+v gave %+v, %v", c, job, err)
		}
	}
}

func TestAPlanRefusesOnlyWhatItsFormatUses(t *testing.T) {
	plan := NewPlan(drive(t, Settings{}, Opening()).Session)
	refused := func(want string) {
		t.Helper()
		if _, err := plan.Job(); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
	plan.Width = "wide"
	refused("width")
	plan.Rename("a.csv")
	refused("")
	span, _ := plan.Moves()
	for _, span.To = range []string{"", "11", "-1", "1.5"} {
		refused("from 0 to 10")
	}
	plan.Rename("a.knightwalk")
	refused("")
	if path, err := plan.Path("a"); path != "a.knightwalk" || err != nil {
		t.Errorf("got %q, %v", path, err)
	}
	if _, err := plan.Path("a.jpg"); err == nil {
		t.Error("an unknown extension was accepted")
	}
}
