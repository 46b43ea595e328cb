package atomicfile

import (
	"syscall"

	"golang.org/x/sys/windows"
)

// The system's errors, by what a user can do about them. Go's ENOSPC and its kin
// are made-up numbers on Windows, which never returns them.
var (
	inUse        = []syscall.Errno{windows.ERROR_SHARING_VIOLATION, windows.ERROR_LOCK_VIOLATION, windows.ERROR_USER_MAPPED_FILE}
	readOnlyDisk = []syscall.Errno{windows.ERROR_WRITE_PROTECT}
	fullDisk     = []syscall.Errno{windows.ERROR_DISK_FULL, windows.ERROR_HANDLE_DISK_FULL, windows.ERROR_DISK_QUOTA_EXCEEDED}
)
