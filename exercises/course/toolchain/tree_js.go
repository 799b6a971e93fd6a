package toolchain

import "os/exec"

// Detach does nothing, since a page has no terminal.
func Detach(*exec.Cmd) {}

// startTree fails, since a page has no processes.
func startTree(cmd *exec.Cmd) (end func(), err error) { return func() {}, cmd.Start() }
