// Package atomicfile is the one safe way to write a file: whole or not at all,
// with failures in a user's words.
package atomicfile

import (
	"bufio"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
)

// Write gives what write produces the name path, all or nothing: after a
// failure, or once ctx is cancelled, an existing file is as it was and no new
// one is left. Without replace, an existing file is an error that wraps
// [fs.ErrExist].
//
// A replaced file keeps its permissions. A symbolic link stays a link, and
// what it points to is written. A pipe or a device is written in place.
func Write(ctx context.Context, path string, replace bool, write func(io.Writer) error) error {
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = writeBeside(ctx, followLinks(path), nil, replace, write)
	case err != nil:
	case old.IsDir():
		return fmt.Errorf("cannot write %s: it is a folder", path)
	case !replace:
		err = fs.ErrExist
	case !old.Mode().IsRegular():
		err = writeInPlace(ctx, path, write)
	default:
		err = replaceFile(ctx, path, old, write)
	}
	return explain(path, err)
}

// replaceFile is writeBeside for a file that exists. It first opens the file,
// because a rename ignores that a file is read-only, and on Windows does not say
// that another program has it open.
func replaceFile(ctx context.Context, path string, old fs.FileInfo, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		err = file.Close()
	}
	switch {
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("cannot write %s: the file is read-only", path)
	case isAny(err, inUse):
		return err
	}
	return writeBeside(ctx, followLinks(path), old, true, write)
}

func isAny(err error, kinds []syscall.Errno) bool {
	errno, fromSystem := errors.AsType[syscall.Errno](err)
	return fromSystem && slices.Contains(kinds, errno)
}

// followLinks returns the name at the end of a chain of symbolic links, which
// need not exist. The caller's Stat has ruled out a loop.
func followLinks(path string) string {
	for {
		target, err := os.Readlink(path)
		if err != nil {
			return path
		}
		if !filepath.IsAbs(target) {
			// Not Join, which would cancel ".." against a folder that is a link.
			folder, _ := filepath.Split(path)
			target = folder + target
		}
		path = target
	}
}

// writeBeside fills a temporary file in path's folder, and then renames it.
func writeBeside(ctx context.Context, path string, old fs.FileInfo, replace bool, write func(io.Writer) error) error {
	mode := fs.FileMode(0o666) // less the umask
	if old != nil {
		mode = old.Mode().Perm()
	}
	folder, _ := filepath.Split(path)
	temporary := folder + ".knightwalk-" + rand.Text()[:10] + ".tmp"
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	remove := func() { _ = os.Remove(temporary) } // already gone after a rename
	defer remove()
	defer context.AfterFunc(ctx, remove)() // an interrupted program may not wait for write
	if old != nil {
		_ = file.Chmod(mode) // undoes the umask, where the file system has permissions
	}
	err = Buffered(ctx, file, write)
	if err == nil {
		err = file.Sync()
	}
	if err := cmp.Or(err, file.Close(), ctx.Err()); err != nil {
		return err
	}
	if !replace {
		// Unlike a rename, a link fails if the name has been taken meanwhile.
		// Some file systems have no links.
		if err := os.Link(temporary, path); err == nil || errors.Is(err, fs.ErrExist) {
			return err
		}
	}
	return os.Rename(temporary, path)
}

func writeInPlace(ctx context.Context, path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return cmp.Or(Buffered(ctx, file, write), file.Close())
}

// Buffered calls write with a buffer in front of w that fails once ctx is
// cancelled, which stops even an encoder that knows nothing of contexts.
func Buffered(ctx context.Context, w io.Writer, write func(io.Writer) error) error {
	buffer := bufio.NewWriterSize(writerFunc(func(p []byte) (int, error) {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		return w.Write(p)
	}), 64<<10)
	if err := write(buffer); err != nil {
		return err
	}
	return buffer.Flush()
}

type writerFunc func(p []byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

// A fileError gives a failure of the file system in a user's words.
type fileError struct {
	path, reason string
	cause        error
}

func (e *fileError) Error() string { return "cannot write " + e.path + ": " + e.reason }

func (e *fileError) Unwrap() error { return e.cause }

// explain rewords the system's errors, which name the temporary file. It leaves
// others as they are.
func explain(path string, err error) error {
	folder := filepath.Dir(path)
	errno, fromSystem := errors.AsType[syscall.Errno](err)
	var reason string
	switch {
	case errors.Is(err, fs.ErrExist):
		reason = "it already exists"
	case !fromSystem:
		return err
	case errors.Is(err, fs.ErrNotExist):
		reason = "the folder " + folder + " does not exist"
	case isAny(err, inUse):
		reason = "another program has it open; close it there, or choose another name"
	case errors.Is(err, fs.ErrPermission), isAny(err, readOnlyDisk):
		reason = "the folder " + folder + " is read-only; choose another"
	case isAny(err, fullDisk):
		reason = "the disk is full; free some space or choose another folder"
	default:
		reason = errno.Error()
	}
	return &fileError{path, reason, err}
}
