//go:build !(linux || darwin || freebsd || netbsd || openbsd || dragonfly || windows)

package files

import "os"

// lock does nothing, on a system that has no locks, such as a browser.
func lock(*os.File) error {
	return nil
}
