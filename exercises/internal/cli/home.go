package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"

	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/toolchain"
)

// courseFolder returns the top of the course that the runner was built from:
// a clone, a kit, or a folder in Go's module cache. The lessons and exercises are
// read from there. If they were embedded, a stray file with a name such as
// "kim's board.go" would stop the runner from compiling.
func courseFolder(ctx context.Context) (string, error) {
	if told := os.Getenv(courseVariable); told != "" { // this is a helper
		return told, nil
	}
	_, thisFile, _, _ := runtime.Caller(0)
	if top := filepath.Join(thisFile, "../../../.."); filepath.IsAbs(top) && isCourse(top) {
		return top, nil
	}
	// The folder is gone, or -trimpath has hidden its path.
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Sum != "" {
		return download(ctx, info.Main.Path+"@"+info.Main.Version)
	}
	for _, dir := range disk.Parents(".") {
		if isCourse(dir) {
			return dir, nil
		}
	}
	return "", errors.New("cannot find the course: run this command in the course's top folder")
}

// download returns the folder of a module's version in Go's module cache.
func download(ctx context.Context, version string) (string, error) {
	out, err := toolchain.Go(os.TempDir(), "mod", "download", "-json", version).Run(ctx)
	if toolchain.Failed(err) {
		return "", fmt.Errorf("cannot get %s. Connect to the network once.\nThe go command said:\n%s", version, strings.TrimSpace(out))
	} else if err != nil {
		return "", err
	}
	var module struct{ Dir string }
	err = json.Unmarshal([]byte(out), &module)
	return module.Dir, err
}
