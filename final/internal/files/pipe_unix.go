//go:build unix

package files

import "syscall"

// noWait is the flag that makes opening a pipe fail if nothing reads it.
const noWait = syscall.O_NONBLOCK
