package parse

import (
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"knightwalk/engine"
)

// load returns the text that r holds as UTF-8, however it was saved. One that is
// no form of Unicode is legacy: it is read as Windows-1252, and may be in any encoding.
func load(r io.Reader) (text string, isLegacy bool, err error) {
	const headSize = 512
	head, err := io.ReadAll(io.LimitReader(r, headSize))
	if err != nil {
		return "", false, err
	}
	var source io.Reader = bytes.NewReader(head)
	if len(head) == headSize { // a terminal says only once that its input has ended
		source = io.MultiReader(source, r)
	}
	switch {
	case bytes.HasPrefix(head, []byte("PK\x03\x04")):
		text, err = loadWorkbook(source)
		return text, false, err
	case bytes.HasPrefix(head, []byte("\xd0\xcf\x11\xe0")):
		return "", false, refuse(engine.FieldOther, "this is a binary Office file, old or locked with a password; save it as .xlsx or .csv")
	case bytes.HasPrefix(head, []byte("%PDF-")):
		return "", false, refuseBinary()
	case bytes.HasPrefix(head, []byte(`{\rtf`)):
		return "", false, refuse(engine.FieldOther, "this is rich text (RTF); save it as plain text")
	}
	wide, width := wideEncoding(head)
	if wide != nil {
		source = wide.NewDecoder().Reader(source)
	}
	filter := tableFilter{limit: MaxText / width}
	if _, err := io.Copy(&filter, source); err != nil {
		return "", false, err
	}
	data := bytes.TrimPrefix(filter.kept, []byte("\ufeff"))
	if isLegacy = !utf8.Valid(data); isLegacy {
		data, err = charmap.Windows1252.NewDecoder().Bytes(data)
	}
	return string(data), isLegacy, err
}

// wideEncoding recognises UTF-16 and UTF-32, and gives the bytes that each
// takes for a letter. For any other text it returns nil and 1.
func wideEncoding(head []byte) (wide encoding.Encoding, width int) {
	// Without a byte-order mark, UTF-16 shows as a zero in every other byte.
	var zeros [2]int
	for i, c := range head {
		if c == 0 {
			zeros[i%2]++
		}
	}
	starts := func(mark string) bool { return bytes.HasPrefix(head, []byte(mark)) }
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.BigEndian, utf32.UseBOM), 4
	case starts("\xff\xfe"), zeros[0] == 0 && zeros[1] > len(head)/4:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), 2
	case starts("\xfe\xff"), zeros[1] == 0 && zeros[0] > len(head)/4:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM), 2
	}
	return nil, 1
}

func refuseBinary() error {
	return refuse(engine.FieldOther, "this is a binary file; problems are read from text, JSON, CSV and .xlsx")
}

func refuseLength() error {
	return refuse(engine.FieldOther, "a text is limited to 16 MB, and this one is longer")
}
