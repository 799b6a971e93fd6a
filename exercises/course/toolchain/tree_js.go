package toolchain

import "os/exec"

// startTree fails, since a page has no processes.
func startTree(cmd *exec.Cmd) (end func(), err error) { return func() {}, cmd.Start() }
