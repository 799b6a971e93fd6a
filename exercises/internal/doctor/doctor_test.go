package doctor

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/workspace"
	"github.com/nsf/termbox-go"
)

// on returns a computer with no terminal. env is names and values in turn.
func on(system string, env ...string) computer {
	values := map[string]string{}
	for i := 0; i < len(env); i += 2 {
		values[env[i]] = env[i+1]
	}
	return computer{system: system, getenv: func(name string) string { return values[name] }}
}

func expect(t *testing.T, f Finding, failed bool, want ...string) {
	t.Helper()
	if f.Failed != failed || failed && f.Advice == "" {
		t.Errorf("got %+v, want Failed to be %t, and advice with a failure", f, failed)
	}
	for _, text := range want {
		if !strings.Contains(f.Text+"\n"+f.Advice, text) {
			t.Errorf("got %+v, want %q in it", f, text)
		}
	}
}

func TestGoVersions(t *testing.T) {
	expect(t, on("linux").goVersion("go1.25.0\n", nil), false, "go1.25.0")
	expect(t, on("linux").goVersion("go1.25rc1\n", nil), false)
	expect(t, on("linux").goVersion("warning: odd\ngo1.100.2 X:loopvar\n", nil), false, "go1.100.2")
	expect(t, on("linux").goVersion("go1.9.7\n", nil), true, "go1.9.7 is too old", "/usr/local")
	expect(t, on("darwin").goVersion("go1.24.13\n", nil), true, "1.25 or later", ".pkg")
	expect(t, on("windows").goVersion("", errors.New("not found")), true, "missing", ".msi")

	if mod, _ := os.ReadFile("../../../go.mod"); !strings.Contains(string(mod), "\ngo "+oldestGo[2:]+".0\n") {
		t.Errorf("go.mod does not ask for %s", oldestGo)
	}
}

func TestWindowsThatAreNoTerminal(t *testing.T) {
	expect(t, on("windows", "MSYSTEM", "MINGW64", "TERM", "xterm").terminalKind(), true, "Git Bash", "Windows Terminal")
	expect(t, on("windows", "VSCODE_PID", "7").terminalKind(), true, "Visual Studio Code", "Run button")
	expect(t, on("darwin", "__CFBundleIdentifier", "com.jetbrains.goland").terminalKind(), true, "GoLand", "Cmd-Space")
	expect(t, on("darwin", "__CFBundleIdentifier", "com.apple.Terminal").terminalKind(), true, "a pipe")
	expect(t, on("linux", "TERM", "dumb").terminalKind(), true, `"dumb"`, "Ctrl-Alt-T")

	// Git Bash's shell and an editor are fine where they have a real terminal.
	c := on("windows", "MSYSTEM", "MINGW64", "VSCODE_PID", "7", "WT_SESSION", "1")
	c.onTerminal = true
	expect(t, c.terminalKind(), false, "Windows Terminal")
}

func TestSizeAndColors(t *testing.T) {
	expect(t, on("linux").size(64, 23), false, "64x23")
	expect(t, on("linux").size(63, 50), true, "63x50", "Ctrl and minus")
	expect(t, on("darwin").size(200, 22), true, "Cmd and minus")
	expect(t, on("linux").colors(false), false, "orange", "xterm-256color")
	expect(t, on("linux", "NO_COLOR", "1").colors(true), false, "256", "NO_COLOR")
}

func TestFoldersThatCannotBeAWorkspace(t *testing.T) {
	expect(t, on("windows").workspace(t.Context(), workspace.Workspace{Dir: filepath.Join("doctor.go", "a")}), true, "doctor.go", `-dir $HOME\`)
	expect(t, on("linux").workspace(t.Context(), workspace.Workspace{Dir: "../../.."}), true, "not a workspace", "-dir ~/")
}

func TestArrows(t *testing.T) {
	ask := func(silence time.Duration, keys ...termbox.Key) Finding {
		events := make(chan termbox.Event, len(keys))
		for _, key := range keys {
			events <- termbox.Event{Type: termbox.EventKey, Key: key}
		}
		return on("linux").keys(askForArrows(events, silence, func(string) {}))
	}
	left, right, up, down := termbox.KeyArrowLeft, termbox.KeyArrowRight, termbox.KeyArrowUp, termbox.KeyArrowDown
	expect(t, ask(time.Hour, down, up, termbox.KeySpace, up, right, left), false)
	expect(t, ask(time.Hour, left, left, down, termbox.KeyCtrlC), true, ": Right, Up.")
	expect(t, ask(0), true, "Down, Left, Right, Up")
}

func TestAFailureLeavesOutOnlyWhatDependsOnIt(t *testing.T) {
	for variable, want := range map[string]string{
		"PATH":       "Go:true Workspace:false Terminal:true ",
		"GOMODCACHE": "Go:false Workspace:false Modules:true Terminal:true ",
	} {
		t.Run(variable, func(t *testing.T) {
			t.Setenv("GOTOOLCHAIN", "local") // another one would be in the module cache
			t.Chdir(t.TempDir())             // away from a kit's libraries
			t.Setenv("GOPROXY", "off")
			t.Setenv(variable, t.TempDir())
			got := ""
			err := Run(t.Context(), &course.Course{}, workspace.Workspace{Dir: "workspace"}, false, func(f Finding) {
				got += fmt.Sprintf("%s:%t ", f.Subject, f.Failed)
			})
			if err != nil || got != want {
				t.Errorf("got %s, %v, want %s", got, err, want)
			}
		})
	}
}

func TestAProxyWithItsOwnCertificate(t *testing.T) {
	err := errors.New("tls: failed to verify certificate: x509: certificate signed by unknown authority")
	expect(t, on("linux").modules(err), true, "SSL_CERT_FILE", "kit")
	expect(t, on("darwin").modules(err), true, "Keychain")
}

func TestSettingsThatGetInTheWay(t *testing.T) {
	t.Setenv("GOWORK", "")
	t.Setenv("GOFLAGS", "-buildvcs=auto")
	above := t.TempDir()
	write := func(files source.Files) {
		if err := files.Write(above); err != nil {
			t.Fatal(err)
		}
	}
	write(source.Files{"course/go.mod": "module course\ngo 1.25\n", "course/exercises/main.go": "package main\nfunc main() {}\n"})
	t.Chdir(filepath.Join(above, "course"))
	expect(t, on("linux").settings(t.Context(), "."), false)

	if _, err := exec.LookPath("git"); err == nil {
		write(source.Files{"course/.git/HEAD": "git refuses this, as it does another user's clone"})
		expect(t, on("linux").settings(t.Context(), "."), true, "error obtaining VCS status", "-buildvcs=false")
	}
	write(source.Files{"go.work": "go 1.25\nuse ./course\n"})
	expect(t, on("windows").settings(t.Context(), "."), true, "go.work", "$env:GOWORK")
}
