//go:build darwin || dragonfly || freebsd || netbsd || openbsd

package tty

import "golang.org/x/sys/unix"

const getTermios, setTermiosAndFlush = unix.TIOCGETA, unix.TIOCSETAF
