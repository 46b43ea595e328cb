package export

import (
	"context"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/picture/palette"
	"knightwalk/gui/internal/picture/surface"
)

// A View is what one of the window's views shows at a moment: its picture, its
// table, or both. It is used on other goroutines while the window goes on, so it
// holds only copies, and values that never change.
type View struct {
	// Name says what it is in lower case, for messages and file names:
	// "stationary distribution".
	Name string
	// Walk marks the walk itself at the move on show, which every format works
	// out from the [Job]. Such a view has none of the fields below.
	Walk bool

	// Title heads the picture, over Subject, which is the problem unless it is
	// given. Sentence goes under the picture, and may be empty.
	Title, Subject, Sentence string
	// Question, if given, takes the Subject's place over the picture: the problem and
	// what is asked, in sentences. Headline follows it, with one number.
	Question, Headline string
	// Draw draws the picture, if there is one. Calls never overlap.
	Draw func(s surface.Surface, r surface.Rect, theme *palette.Theme)
	// Size is the room that Draw is given, in units: 760×480 unless it is set.
	Size surface.Point

	// Rows is the table, if there is one. Without a Header it is a board, whose
	// rows and columns are numbered where a format has room for that.
	Header []string
	Rows   [][]Cell
}

// ViewExtensions lists the kinds of file that hold a picture or a table.
func ViewExtensions() []string { return []string{".png", ".svg", ".pdf", ".csv", ".xlsx"} }

// Formats lists the formats that the view can be written in, pictures first.
func (v View) Formats() []Format {
	if v.Walk {
		return Formats()
	}
	var formats []Format
	drawing := new(sync.Mutex)
	for _, f := range Formats() {
		encode, isPicture := viewEncoders[f.Extension]
		switch {
		case isPicture && v.Draw != nil:
			formats = append(formats, v.pictureFormat(f, encode, drawing))
		case f.Extension == ".csv" && v.HasTable():
			formats = append(formats, v.tableFormat(f, v.writeCSV))
		case f.Extension == ".xlsx" && v.HasTable():
			formats = append(formats, v.tableFormat(f, v.writeWorkbook))
		case f.Extension == format.Extension:
			formats = append(formats, f)
		}
	}
	return formats
}

// FormatOf picks one of the view's formats by path's extension.
func (v View) FormatOf(path string) (Format, error) {
	if v.Walk {
		return FormatOf(path)
	}
	formats := v.Formats()
	if i := slices.Index(extensionsOf(formats), strings.ToLower(filepath.Ext(path))); i >= 0 {
		return formats[i], nil
	}
	return Format{}, format.Refuse("the %s cannot be written as %q; end the name with one of %s",
		v.Name, filepath.Base(path), strings.Join(extensionsOf(formats), ", "))
}

func (v View) pictureFormat(f Format, encode viewEncoder, drawing *sync.Mutex) Format {
	f.options &= OptionLook | OptionPage
	f.check = func(job Job) error {
		job.Values = 0 // the view has its own
		return checkLook(job)
	}
	f.cutsText = func(job Job) bool {
		_, cut := viewFigure{v, job, drawing}.heading()
		return cut
	}
	f.write = func(_ context.Context, w io.Writer, job Job) error {
		return encode(viewFigure{v, job, drawing}, w)
	}
	f.preview = func(_ context.Context, job Job, width int) (Preview, error) {
		return Preview{Image: viewFigure{v, job, drawing}.painted(width)}, nil
	}
	return f
}

func (v View) tableFormat(f Format, write writer) Format {
	if f.options = 0; v.HasFractions() {
		f.options = OptionForm
	}
	f.check = func(job Job) error { return v.checkForm(job.Form) }
	f.write, f.preview = write, firstRows(v.writeCSV)
	return f
}
