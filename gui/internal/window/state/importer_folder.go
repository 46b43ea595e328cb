package state

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"knightwalk/gui/internal/format"
)

// SavedAs returns path, or the file that Save made of that name if only that exists.
func SavedAs(path string) string {
	if _, err := os.Stat(path); err != nil && CheckFile(path+format.Extension) == nil {
		return path + format.Extension
	}
	return path
}

// Readable leaves out of a folder's entries the files that cannot hold a problem:
// pictures, and all that is neither text nor a workbook.
func Readable(folder string, entries []Entry) []Entry {
	return slices.DeleteFunc(entries, func(e Entry) bool {
		switch strings.ToLower(filepath.Ext(e.Name)) {
		case ".png", ".svg", ".pdf", ".gif", ".jpg", ".jpeg", ".rtf":
			return !e.IsFolder
		case format.Extension, ".xlsx", ".txt", ".csv", ".json":
			return false
		}
		return !e.IsFolder && !startsAsText(filepath.Join(folder, e.Name))
	})
}

// startsAsText reports whether a plain file begins with no zero byte, or with the
// mark of UTF-16.
func startsAsText(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() { // a pipe would never open
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, 512))
	return err == nil && (!bytes.Contains(head, []byte{0}) || bytes.HasPrefix(head, []byte("\xff\xfe")) || bytes.HasPrefix(head, []byte("\xfe\xff")))
}
