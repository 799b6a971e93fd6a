// Package browsertest tries the book in Chromium. It is a module of its own, so
// that nobody else has to download its library. docs/book-code.md says how to run it.
package browsertest

import (
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
)

const root = "../../../.."

// What every test shares.
var (
	browser *rod.Browser
	tmp     string // holds the docs program, the kit and the site
	site    string // the address of the built book, ending in a slash
)

func TestMain(m *testing.M) {
	if err := run(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(m *testing.M) error {
	// Given no program, the launcher would download one.
	chromium, found := launcher.LookPath()
	if !found {
		return errors.New("these tests need Chromium: on Debian, run apt-get install chromium")
	}
	var err error
	if tmp, err = os.MkdirTemp("", "blockfall-browsertest-"); err != nil {
		return err
	}
	defer os.RemoveAll(tmp)
	if err := buildSite(); err != nil {
		return err
	}

	// A plain file server, with the book some way below its root.
	const folder = "/a/class/"
	server := httptest.NewServer(http.StripPrefix(folder, http.FileServer(http.Dir(filepath.Join(tmp, "site")))))
	defer server.Close()
	site = server.URL + folder

	// Chromium's sandbox refuses to run as root.
	chrome := launcher.New().Bin(chromium).Leakless(false).NoSandbox(os.Geteuid() == 0).
		Set("disable-gpu").UserDataDir(filepath.Join(tmp, "profile"))
	address, err := chrome.Launch()
	if err != nil {
		return fmt.Errorf("starting %s: %w", chromium, err)
	}
	defer chrome.Cleanup()
	defer chrome.Kill()
	browser = rod.New().ControlURL(address).NoDefaultDevice()
	if err := browser.Connect(); err != nil {
		return err
	}
	m.Run()
	return nil
}

// buildSite builds the book in the hardest place: a copy of the course with
// vendor/, as in the offline kit.
func buildSite() error {
	kit := filepath.Join(tmp, "kit")
	if err := os.CopyFS(kit, courseFiles{os.DirFS(root)}); err != nil {
		return err
	}
	for _, cmd := range []*exec.Cmd{
		exec.Command("go", "build", "-C", root, "-o", filepath.Join(tmp, "docs.exe"), "./docs"),
		exec.Command("go", "mod", "vendor", "-C", kit),
		docs("build", filepath.Join(tmp, "site")),
	} {
		if out, err := cmd.CombinedOutput(); err != nil {
			return fmt.Errorf("%v: %w\n%s", cmd, err, out)
		}
	}
	return nil
}

// docs returns "go run ./docs" in the kit, with no network and an empty module cache.
func docs(args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(tmp, "docs.exe"), args...)
	cmd.Dir = filepath.Join(tmp, "kit")
	cmd.Env = append(cmd.Environ(), "GOPROXY=off", "GOMODCACHE="+filepath.Join(tmp, "modules"))
	return cmd
}

// courseFiles is a checkout without what only its owner has.
type courseFiles struct{ fs.FS }

func (c courseFiles) ReadDir(dir string) ([]fs.DirEntry, error) {
	if dir == ".git" || dir == "workspace" || dir == "vendor" {
		return nil, nil
	}
	return fs.ReadDir(c.FS, dir)
}
