package proof

import (
	"os"
	"strings"
	"testing"

	"example.com/blockfall/docs/internal/page"
	"example.com/blockfall/steps/terminal/termtest"
)

func TestLongCommands(t *testing.T) {
	if os.Getenv("BLOCKFALL_LONG") == "" {
		t.Skip("set BLOCKFALL_LONG=1 to run this")
	}
	const name = "steps/your-own.md"
	c, err := Load(project)
	if err != nil {
		t.Fatal(err)
	}
	for _, problem := range c.Check([]string{name}) {
		t.Error(problem)
	}

	commands := func(file, lang, text string) string {
		return "<!-- commands: " + file + " -->\n" + fenced(lang, text) + "\n"
	}
	module := commands("mkdir a; cd a", "sh", "go mod init example.com/a\n")
	wrong := map[string]string{
		"go.mod":         commands("", "sh", "go mod tidy\n"),
		"cd nowhere":     commands("", "sh", "cd nowhere\n"),
		"outside":        commands("", "sh", "mkdir ../../a\n"),
		"want cd, mkdir": commands("", "sh", "ls\n"),
		"name of a file": commands("../a.txt", "text", "a\n"),
		"GOOS/GOARCH":    module + commands("main.go", "go", "package main\n\nfunc main() {}\n") + commands("", "sh", "GOOS=macos go build\n"),
	}
	if termtest.Supported {
		wrong["status 1"] = module + commands("main.go", "go", "package main\n\nfunc main() { panic(0) }\n") + commands("", "sh", "go run .\n")
	}
	for want, text := range wrong {
		c.pages[name] = page.Parse(text)
		if got := c.Check([]string{name}); len(got) != 1 || !strings.Contains(got[0].What, want) {
			t.Errorf("got %v, want one problem with %q, for the page:\n%s", got, want, text)
		}
	}
}
