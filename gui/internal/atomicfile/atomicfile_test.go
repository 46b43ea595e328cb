package atomicfile

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
)

func writeNew(w io.Writer) error {
	_, err := io.WriteString(w, "new")
	return err
}

// oldFile returns the path of a file that holds "old", alone in its folder.
func oldFile(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "out.csv")
	if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func wantAlone(t *testing.T, path, want string) {
	t.Helper()
	got, _ := os.ReadFile(path)
	if files, _ := os.ReadDir(filepath.Dir(path)); string(got) != want || len(files) != 1 {
		t.Errorf("the file holds %.20q and its folder %v; want %q alone", got, files, want)
	}
}

func TestWriteFileReplacesOnlyWhenTold(t *testing.T) {
	path := oldFile(t)
	if err := Write(t.Context(), path, false, writeNew); !errors.Is(err, fs.ErrExist) {
		t.Errorf("error %v", err)
	}
	wantAlone(t, path, "old")
	if err := Write(t.Context(), path, true, writeNew); err != nil {
		t.Error(err)
	}
	wantAlone(t, path, "new")
}

func TestWriteFileSparesAFileMadeMeanwhile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "out.csv")
	err := Write(t.Context(), path, false, func(w io.Writer) error {
		return errors.Join(writeNew(w), os.WriteFile(path, []byte("theirs"), 0o600))
	})
	if !errors.Is(err, fs.ErrExist) {
		t.Errorf("error %v", err)
	}
	wantAlone(t, path, "theirs")
}

func TestWriteFileLeavesNothingOfAFailure(t *testing.T) {
	path := oldFile(t)
	half := strings.Repeat("half", 100_000)
	err := Write(t.Context(), path, true, func(w io.Writer) error {
		_, _ = io.WriteString(w, half)
		return &fs.PathError{Op: "write", Path: "temporary", Err: fullDisk[0]}
	})
	wantError(t, err, path, "disk is full")
	wantAlone(t, path, "old")

	ctx, cancel := context.WithCancel(t.Context())
	err = Write(ctx, path, true, func(w io.Writer) error {
		defer cancel()
		_, err := io.WriteString(w, half)
		return err
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("error %v", err)
	}
	wantAlone(t, path, "old")
}

func TestWriteFileExplains(t *testing.T) {
	folder := t.TempDir()
	wantError(t, Write(t.Context(), filepath.Join(folder, "gone", "out.csv"), true, writeNew), "gone does not exist")
	wantError(t, Write(t.Context(), folder, true, writeNew), "is a folder")
	for _, cause := range []error{syscall.EACCES, readOnlyDisk[0]} {
		wantError(t, explain("out.csv", &fs.PathError{Op: "open", Err: cause}), "read-only")
	}
}

func TestWriteFileKeepsLinksAndPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such permissions, and links need privileges")
	}
	path, link := oldFile(t), filepath.Join(t.TempDir(), "link.csv")
	relative, err := filepath.Rel(filepath.Dir(link), path)
	if err := errors.Join(err, os.Chmod(path, 0o662), os.Symlink(relative, link), Write(t.Context(), link, true, writeNew)); err != nil {
		t.Fatal(err)
	}
	wantAlone(t, path, "new")
	if info, err := os.Stat(path); err != nil || info.Mode() != 0o662 {
		t.Errorf("file %v, error %v", info, err)
	}

	// A link to nothing yet leads to the new file.
	if err := errors.Join(os.Remove(path), Write(t.Context(), link, false, writeNew)); err != nil {
		t.Fatal(err)
	}
	wantAlone(t, path, "new")
}

func wantError(t *testing.T, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("got %v, want an error with %q", err, word)
		}
	}
}
