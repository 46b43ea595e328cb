//go:build !windows

package atomicfile

import "syscall"

// The system's errors, by what a user can do about them.
var (
	inUse        []syscall.Errno // a file that is open can still be replaced
	readOnlyDisk = []syscall.Errno{syscall.EROFS}
	fullDisk     = []syscall.Errno{syscall.ENOSPC, syscall.EDQUOT}
)
