package suite

import "testing"

func TestLongAFailedNetworkIsNoGoodbye(t *testing.T) {
	needLong(t)
	const wraps = `link.go "fmt.Errorf(\"the connection has failed: %w\", err)" -> `
	try(t, []trial{
		{"12", wraps + `"errLeft"`, "remark: When the network fails"},
		{"12", wraps + `"fmt.Errorf(\"failed: %w\", errLeft)"`, "remark: When the network fails"},
		{"12", wraps + `"err"`, works},
	})
}
