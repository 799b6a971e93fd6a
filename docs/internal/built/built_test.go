package built

import (
	"errors"
	"fmt"
	"testing"
)

func TestAFileIsBuiltAgainOnlyAfterAChangeOrAFailure(t *testing.T) {
	var cache Cache
	builds := 0
	for i, step := range []struct {
		source string
		err    error
		want   string
	}{
		{"a", errors.New("the disk is full"), "build 1"},
		{"a", nil, "build 2"},
		{"a", nil, "build 2"},
		{"b", nil, "build 3"},
	} {
		file, err := cache.Keep("game.wasm", step.source, func() ([]byte, error) {
			builds++
			return fmt.Append(nil, "build ", builds), step.err
		})()
		if string(file.Data) != step.want || err != step.err {
			t.Errorf("request %d: got %q and %v, want %q and %v", i+1, file.Data, err, step.want, step.err)
		}
	}
}
