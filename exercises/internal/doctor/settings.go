package doctor

import (
	"context"
	"path/filepath"
	"strings"

	"example.com/blockfall/exercises/course/toolchain"
)

// settings looks for what gets in the way of a go command that the learner
// types. The runner's own go commands turn these things off, so it must ask
// with none of their settings.
func (c computer) settings(ctx context.Context, workspaceDir string) Finding {
	ask := func(dir string, args ...string) string {
		out, _ := toolchain.Command{Dir: dir, Args: append([]string{"go"}, args...)}.Run(ctx)
		return strings.TrimSpace(out)
	}
	for _, dir := range []string{".", workspaceDir} {
		if file := ask(dir, "env", "GOWORK"); filepath.IsAbs(file) {
			return Finding{Subject: "Settings", Failed: true,
				Text: "Go is using " + file + "\nThe course and your workspace cannot both work under a go.work.",
				Advice: "Delete that file, or move the course out of its folder, or run:\n" +
					c.pick(`$env:GOWORK = "off"`, "export GOWORK=off", "export GOWORK=off")}
		}
	}
	if strings.Contains(ask(".", "list", "./exercises"), "error obtaining VCS status") {
		return Finding{Subject: "Settings", Failed: true,
			Text:   "\"go build\" will stop with \"error obtaining VCS status\", since git\ncannot read this copy of the course. Another user may own it.",
			Advice: "Make a copy of your own, or run: go env -w GOFLAGS=-buildvcs=false"}
	}
	return Finding{Subject: "Settings", Text: "Nothing is in the way of the go command."}
}
