package tty

import "golang.org/x/sys/unix"

const getTermios, setTermiosAndFlush = unix.TCGETS, unix.TCSETSF
