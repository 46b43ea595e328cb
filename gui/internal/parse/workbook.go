package parse

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"strings"

	"github.com/xuri/excelize/v2"

	"knightwalk/engine"
)

// loadWorkbook returns the first sheet of an .xlsx file as text: a line for
// each row, with tabs between its cells.
func loadWorkbook(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxText+1))
	if err != nil {
		return "", err
	}
	if len(data) > MaxText || unpacksTooLarge(data) {
		return "", refuse(engine.FieldOther, "a workbook is limited to 16 MB unpacked, and this one is larger")
	}
	// With the two limits equal, no part is unpacked into a temporary file.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: MaxText, UnzipXMLSizeLimit: MaxText})
	if err != nil {
		return "", refuseArchive()
	}
	text, err := firstSheet(book)
	return text, errors.Join(err, book.Close())
}

func unpacksTooLarge(data []byte) bool {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return false
	}
	var size uint64
	for _, file := range archive.File {
		size += min(file.UncompressedSize64, MaxText+1)
	}
	return size > MaxText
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
	for rows.Next() {
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return "", refuseArchive()
		}
		for _, cell := range cells {
			text.WriteString(oneCell.Replace(cell))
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
