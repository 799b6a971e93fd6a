package browsertest

import (
	"bufio"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"
)

// serve starts the docs program, and returns its address and a function that presses Ctrl-C.
func serve(t *testing.T, server *exec.Cmd) (address string, stop func()) {
	t.Helper()
	out, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	stop = sync.OnceFunc(func() {
		if err := server.Process.Signal(os.Interrupt); err != nil {
			t.Error(err, server.Process.Kill())
		}
		if err := server.Wait(); err != nil {
			t.Errorf("after Ctrl-C: %v", err)
		}
	})
	t.Cleanup(stop)
	line, err := bufio.NewReader(out).ReadString('\n')
	if address = regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(line); address == "" {
		t.Fatalf("the server printed %q (%v), want its address", line, err)
	}
	return address, stop
}

// This test changes the kit, so it does not run beside the others.
func TestTheServerPlaysAnEditedStep(t *testing.T) {
	address, _ := serve(t, docs())
	file := filepath.Join(tmp, "kit/steps/04-rotate/board.go")
	original, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	write := func(text string) {
		if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	defer write(string(original))

	b := newTab(t).open(address + lesson4)
	write(string(original) + "\nvar _ = nowhere\n")
	b.MustElement(".play").MustClick()
	b.expect(status, "undefined: nowhere")
	b.take(&b.errors) // the console reports the failed download

	write(strings.NewReplacer("= 10", "= 40", "= 20", "= 40").Replace(string(original)))
	b.play()
	b.expect(screen, strings.Repeat("##", 42))
	b.expect(`document.querySelectorAll(".terminal div").length + " " + `+wellInSight, "41 true")
	b.MustElement(".stop").MustClick()
	b.expect(status, "stopped")
}

func TestStoppingTheServerDuringABuildLeavesNoFolder(t *testing.T) {
	t.Parallel()
	server, scratch := docs("-addr", "127.0.0.1:0"), t.TempDir()
	server.Env = append(server.Env, "GOTMPDIR="+scratch, "GOCACHE="+t.TempDir()) // so that the build is long
	address, stop := serve(t, server)
	go http.Get(address + "games/final.wasm")
	for limit := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
		if building, _ := filepath.Glob(filepath.Join(scratch, "*", "go-build*")); len(building) > 0 {
			break
		} else if time.Now().After(limit) {
			t.Fatal("no build began")
		}
	}
	stop()
	if left, err := os.ReadDir(scratch); len(left) > 0 || err != nil {
		t.Errorf("it left %v (%v), want nothing", left, err)
	}
}
