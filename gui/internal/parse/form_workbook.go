package parse

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"knightwalk/engine"
	"knightwalk/gui/internal/format"
)

// loadWorkbook returns the first sheet of an .xlsx file as text: a line for
// each row, with tabs between its cells.
func loadWorkbook(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxText+1))
	if err != nil {
		return "", err
	}
	// With the two limits equal, no part is unpacked into a temporary file.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: MaxText, UnzipXMLSizeLimit: MaxText})
	if len(data) > MaxText || err != nil && strings.Contains(err.Error(), "unzip size") { // excelize gives that error no type
		return "", refuse(engine.FieldOther, "a workbook is limited to 16 MB unpacked, and this one is larger")
	}
	if err != nil {
		return "", refuseArchive()
	}
	text, err := firstSheet(book)
	return text, errors.Join(err, book.Close())
}

func refuseArchive() error {
	return refuse(engine.FieldOther, "this binary file is not an .xlsx workbook, or is damaged; save it as .xlsx or .csv")
}

func firstSheet(book *excelize.File) (string, error) {
	rows, err := book.Rows(book.GetSheetName(0))
	if err != nil {
		return "", refuseArchive()
	}
	var text strings.Builder
	oneCell := strings.NewReplacer("\t", " ", "\n", " ", "\r", " ", `"`, "'")
	for row := 1; rows.Next(); row++ {
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return "", refuseArchive()
		}
		if len(cells) > 1 && strings.HasPrefix(cells[1], format.TooLong) && keyOf(cells[0]).isList() {
			return "", refuseLine(row, "the %v were too long for a cell, so this workbook lacks them; open a .knightwalk or .json file of the problem",
				keyOf(cells[0]))
		}
		for i, cell := range cells {
			text.WriteString(oneCell.Replace(asTyped(book, row, i+1, cell)))
			if text.WriteByte('\t'); text.Len() > MaxText {
				return "", refuseLength()
			}
		}
		text.WriteByte('\n')
	}
	if rows.Close() != nil {
		return "", refuseArchive()
	}
	if book.SheetCount > 1 && !strings.ContainsAny(text.String(), "0123456789") {
		return "", refuse(engine.FieldOther, "only a workbook's first sheet is read, and %s holds no numbers", shown(book.GetSheetName(0)))
	}
	return text.String(), nil
}

// asTyped undoes how a spreadsheet stores a number: 0.00019 as
// 1.9000000000000001E-4, and a date as the days since 1900.
func asTyped(book *excelize.File, row, column int, cell string) string {
	const kept, year1927, year2119 = 15, 10_000, 80_000
	x, err := strconv.ParseFloat(cell, 64)
	digits, _, _ := strings.Cut(strings.ToLower(strings.TrimLeft(cell, "-0.")), "e")
	switch length := len(strings.Replace(digits, ".", "", 1)); {
	case err != nil:
	case kept < length && length <= kept+2 && strings.Contains(cell, "."):
		return strconv.FormatFloat(x, 'g', kept, 64)
	case year1927 <= x && x <= year2119 && isDate(book, row, column):
		if date, err := excelize.ExcelDateToTime(x, false); err == nil {
			return date.Format(time.DateOnly)
		}
	}
	return cell
}

var dateFormat = regexp.MustCompile(`(?i)mmm|yy|d[-./ ]+m|m[-./ ]+d|m"月"`)

func isDate(book *excelize.File, row, column int) bool {
	name, _ := excelize.CoordinatesToCellName(column, row) // a bad name has no style
	index, err := book.GetCellStyle(book.GetSheetName(0), name)
	if err != nil {
		return false
	}
	style, err := book.GetStyle(index)
	if err != nil {
		return false
	}
	if style.CustomNumFmt != nil {
		return dateFormat.MatchString(*style.CustomNumFmt)
	}
	n := style.NumFmt // the standard numbers its dates so, the later ones for East Asia
	return 14 <= n && n <= 17 || n == 22 || 27 <= n && n <= 36 || 50 <= n && n <= 58
}
