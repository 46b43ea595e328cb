package state

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// ResolvePath returns the file that a user means by what they typed: a name in
// the folder, a full path, one from ~, or any of those as a file manager copies
// it, in quotes or as a file: address.
func ResolvePath(folder, typed string) string {
	path := strings.TrimSpace(typed)
	if n := len(path); n > 1 && path[0] == path[n-1] && (path[0] == '"' || path[0] == '\'') {
		path = path[1 : n-1]
	}
	if address, err := url.Parse(path); err == nil && address.Scheme == "file" && address.Path != "" {
		path = pathOfAddress(address, runtime.GOOS)
	}
	if rest, found := strings.CutPrefix(path, "~"); found && (rest == "" || os.IsPathSeparator(rest[0])) {
		if home, err := os.UserHomeDir(); err == nil {
			path = home + rest
		}
	}
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(folder, path)
}

var onDrive = regexp.MustCompile(`^[A-Za-z]:(/|$)`)

// pathOfAddress returns the path in a file: address, with forward slashes. On
// Windows it may begin with a drive or a server.
func pathOfAddress(address *url.URL, system string) string {
	switch path := address.Path; {
	case system != "windows":
		return path
	case onDrive.MatchString(path[1:]):
		return path[1:]
	case onDrive.MatchString(address.Host):
		return address.Host + path
	case address.Host != "" && address.Host != "localhost":
		return "//" + address.Host + path
	default:
		return path
	}
}

// ShortPath writes a path for reading, with ~ for the home folder.
func ShortPath(path string) string {
	home, err := os.UserHomeDir()
	if rest, found := strings.CutPrefix(path, home); err == nil && found && rest != "" && os.IsPathSeparator(rest[0]) {
		return "~" + rest
	}
	return path
}

// IsFolder reports whether there is a folder at path.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// StartingFolder returns where a file dialog opens: the remembered folder if it
// is still there, or else where the program was started.
func StartingFolder(remembered string) string {
	if IsFolder(remembered) {
		return remembered
	}
	here, err := os.Getwd()
	if err != nil || here == filepath.Dir(here) { // a desktop may start programs in the root
		home, _ := os.UserHomeDir()
		return cmp.Or(home, string(filepath.Separator))
	}
	return here
}

// An Entry is a file or a folder within a folder.
type Entry struct {
	Name     string
	IsFolder bool
}

// ListFolder returns a folder's entries but the hidden ones: the way up, the
// folders, and then the files if they are wanted.
func ListFolder(folder string, withFiles bool) ([]Entry, error) {
	found, err := os.ReadDir(folder)
	if err != nil {
		return nil, cannotRead(folder, err)
	}
	slices.SortStableFunc(found, func(a, b fs.DirEntry) int {
		return strings.Compare(strings.ToLower(a.Name()), strings.ToLower(b.Name()))
	})
	var folders, files []Entry
	if filepath.Dir(folder) != folder {
		folders = append(folders, Entry{"..", true})
	}
	for _, entry := range found {
		switch name := entry.Name(); {
		case strings.HasPrefix(name, "."):
		case entry.IsDir() || !entry.Type().IsRegular() && IsFolder(filepath.Join(folder, name)): // a link, or a junction
			folders = append(folders, Entry{name, true})
		case withFiles:
			files = append(files, Entry{name, false})
		}
	}
	return append(folders, files...), nil
}

// CheckFile returns an error unless there is a file at path.
func CheckFile(path string) error {
	if IsFolder(path) {
		return fmt.Errorf("cannot read %s: it is a folder", ShortPath(path))
	}
	_, err := os.Stat(path)
	return cannotRead(path, err)
}

// cannotRead rewords an error of the file system, and leaves any other alone.
func cannotRead(path string, err error) error {
	failure, ok := errors.AsType[*fs.PathError](err)
	switch {
	case !ok:
		return err
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("cannot read %s: there is no such file or folder", ShortPath(path))
	}
	return fmt.Errorf("cannot read %s: %w", ShortPath(path), failure.Err)
}
