//go:build !unix

package termtest

import (
	"errors"
	"os"

	"github.com/creack/pty"
)

// Supported says whether this system has pseudo-terminals. Where it has none,
// a test that needs one should skip.
const Supported = false

func (t *Term) start(*pty.Winsize) error { return errors.ErrUnsupported }
func settings(*os.File) (string, error)  { return "", errors.ErrUnsupported }
func killGroup(p *os.Process)            { p.Kill() }
