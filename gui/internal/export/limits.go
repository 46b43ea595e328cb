package export

import (
	"cmp"
	"image"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
	"knightwalk/gui/internal/result"
)

// The limits on a picture.
const (
	MinWidth     = 16 // pixels
	MaxWidth     = 4096
	maxBoards    = 12 // side by side
	maxWorksheet = 25 // squares a side, on paper
)

// The limits on a GIF.
const (
	minSpeed  = 0.1 // moves a second
	maxSpeed  = 1_000_000
	maxFrames = 500
	maxPixels = 2.5e8 // in all frames together
)

// MaxDigits is the most significant digits that can be asked for.
const MaxDigits = 100_000

// maxBytes limits the estimated size of a file.
const maxBytes = 1e9

// maxCopied limits the estimated text of a grid for the clipboard.
const maxCopied = 16e6

func (j Job) checkMoves() error {
	if j.Problem.Endless && j.Direction == result.Backward {
		_, err := engine.EachStart(j.Problem) // which says why not
		return err
	}
	for _, move := range []int{j.At, j.From} {
		if move < 0 || move > j.Problem.Moves {
			return format.Refuse("the move to export must be 0 to %s for this problem, not %s",
				format.Grouped(j.Problem.Moves), format.Grouped(move))
		}
	}
	if j.From > j.At {
		return format.Refuse("a range of moves must run forwards, such as %d-%d, not %d-%d", j.At, j.From, j.From, j.At)
	}
	return nil
}

// Check returns an [*engine.InputError] if p's chances cannot be had in this form.
func (f Form) Check(p engine.Problem) error {
	if f.Digits < 0 || f.Digits > MaxDigits {
		return format.Refuse("digits must be 1 to %s, not %s", format.Grouped(MaxDigits), format.Grouped(f.Digits))
	}
	if f.Paths {
		if err := p.CheckPaths(); err != nil {
			return err
		}
	}
	if f.NeedsExact() {
		return p.CheckExact()
	}
	return p.Check()
}

func checkFigure(job Job) error {
	if boards := job.At - job.From + 1; job.SideBySide && boards > maxBoards {
		return format.Refuse("a figure is limited to %d boards side by side, not %s; choose fewer moves, or a GIF",
			maxBoards, format.Grouped(boards))
	}
	if p := job.Problem.Finite(); job.Page.IsPaper() && job.Worksheet && max(p.Rows, p.Columns) > maxWorksheet {
		return format.Refuse("a page has room to write on a board of up to %d squares a side, not %d×%d; choose a smaller board, or no worksheet",
			maxWorksheet, p.Rows, p.Columns)
	}
	return checkLook(job)
}

func checkLook(job Job) error {
	if job.Page.IsPaper() && job.Width != 0 {
		return format.Refuse("a page has its own size, so choose either a page or a width")
	}
	if job.Width != 0 && (job.Width < MinWidth || job.Width > MaxWidth) {
		return format.Refuse("a picture must be %d to %s pixels wide, not %s", MinWidth, format.Grouped(MaxWidth), format.Grouped(job.Width))
	}
	return job.valuesForm().Check(job.shortened())
}

func checkGIF(job Job) error {
	if job.Speed != 0 && !IsSpeed(job.Speed) {
		return format.Refuse("the speed must be %v to %s moves a second, not %v", minSpeed, format.Grouped(maxSpeed), job.Speed)
	}
	if err := checkLook(job); err != nil {
		return err
	}
	_, err := newAnimation(job)
	return err
}

// IsSpeed reports whether a GIF can be played at so many moves a second.
func IsSpeed(rate float64) bool { return rate >= minSpeed && rate <= maxSpeed }

func checkPixels(frames int, size image.Point) error {
	if pixels := float64(frames) * float64(size.X*size.Y); pixels > maxPixels {
		return format.Refuse("a GIF is limited to 2.5e8 pixels in all, and %d frames of %d×%d have %s; choose a smaller width or fewer moves",
			frames, size.X, size.Y, format.Grouped(int(pixels)))
	}
	return nil
}

func checkCSV(job Job) error {
	if job.Table == TableMatrix {
		return cmp.Or(job.Form.CheckSingle(), checkMatrix(job))
	}
	if err := cmp.Or(job.Form.CheckSingle(), job.Form.Check(job.shortened())); err != nil {
		return err
	}
	switch job.Table {
	case TableMoves:
		return checkBytes(job.movesBytes(), "export fewer moves")
	case TableCells:
		return checkBytes(job.cellsBytes(), "export fewer moves, or the table grid or moves")
	}
	return checkBytes(job.gridBytes(), "export an earlier move, or fewer digits")
}

func checkJSON(job Job) error {
	const names = 170 // the keys and logarithms in a row of moves
	if err := job.Form.Check(job.Problem); err != nil {
		return err
	}
	estimate := job.gridBytes() + job.whole().movesBytes() + names*float64(job.Problem.Moves)
	return checkBytes(estimate, "export fewer moves, or fewer digits")
}

func checkWorkbook(job Job) error {
	return cmp.Or(job.Form.CheckSingle(), job.Form.Check(job.Problem))
}

func checkBytes(estimate float64, advice string) error {
	if estimate > maxBytes {
		return format.Refuse("an export is limited to an estimated 1 GB, and this one would be about %.3g GB; %s", estimate/1e9, advice)
	}
	return nil
}

func (m Markup) checkColumns(columns int) error {
	if columns > m.maxColumns {
		return format.Refuse("a %s table is limited to %d columns, not %s; export it as CSV instead", m.Name, m.maxColumns, format.Grouped(columns))
	}
	return nil
}

func (m Markup) checkGrid(job Job) error {
	if err := cmp.Or(job.Problem.Check(), job.checkMoves(), checkCSV(job), m.checkColumns(job.Problem.Finite().Columns)); err != nil {
		return err
	}
	if size := job.gridBytes(); size > maxCopied {
		return format.Refuse("a copied grid is limited to 16 MB, and this one would be about %.0f MB; export it as CSV instead", size/1e6)
	}
	return nil
}
