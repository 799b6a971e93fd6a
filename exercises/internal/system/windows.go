//go:build windows

package system

import (
	"os"
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// startTree starts cmd in a job, whose processes all end when its handle is
// closed, as it also is if the runner dies.
func startTree(cmd *exec.Cmd) (end func(), err error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP} // Ctrl-C is for the runner
		err = cmd.Start()
	}
	if err != nil {
		windows.CloseHandle(job)
		return nil, err
	}
	// If this fails, the process has ended already or is in a job that forbids
	// another. It is then ended by itself, without its children.
	process, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, uint32(cmd.Process.Pid))
	if err == nil {
		windows.AssignProcessToJobObject(job, process)
		windows.CloseHandle(process)
	}
	return func() { windows.CloseHandle(job) }, nil
}

// heldElsewhere tries to lock f, and reports whether another process was first.
func heldElsewhere(f *os.File) bool {
	const flags = windows.LOCKFILE_EXCLUSIVE_LOCK | windows.LOCKFILE_FAIL_IMMEDIATELY
	return windows.LockFileEx(windows.Handle(f.Fd()), flags, 0, 1, 0, &windows.Overlapped{}) == windows.ERROR_LOCK_VIOLATION
}

// IsTerminal reports whether f is a terminal that understands escape sequences.
// A console has to be asked to.
func IsTerminal(f *os.File) bool {
	var mode uint32
	console := windows.Handle(f.Fd())
	return windows.GetConsoleMode(console, &mode) == nil &&
		windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}

// SaveTerminal notes the console's settings. If they differ when restore is
// called, a game has crashed: restore then puts back them and the screen.
func SaveTerminal() (restore func()) {
	var before, now uint32
	console := windows.Handle(os.Stdin.Fd())
	err := windows.GetConsoleMode(console, &before)
	return func() {
		if err == nil && windows.GetConsoleMode(console, &now) == nil && now != before {
			windows.SetConsoleMode(console, before)
			if IsTerminal(os.Stdout) {
				os.Stdout.WriteString(leaveScreen)
			}
		}
	}
}
