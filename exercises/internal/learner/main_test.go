package main

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/handin"
	"example.com/blockfall/exercises/internal/member"
)

func TestParseSlip(t *testing.T) {
	tests := map[string]string{
		"127.0.0.1:8420 k7m-x2p-9fd":                           "http://127.0.0.1:8420",
		"127.0.0.1 K7M X2P 9FD":                                "http://127.0.0.1:8420",
		"[::1] k7mx2p9fd":                                      "http://[::1]:8420",
		"HTTP://localhost:9000/steps/index.html#a k7m-x2p-9fd": "http://localhost:9000",
		"https://localhost k7m-x2p-9fd":                        "https://localhost",
		"k7m-x2p-9fd 127.0.0.1:8420":                           "the address comes first",
		"k7m-x2p-9fd":                                          "join needs",
		"127.0.0.1:84x0 k7m-x2p-9fd":                           "not an address",
		"file:///book k7m-x2p-9fd":                             "not an address",
		"127.0.0.1 k7m-x2p-9fo":                                "not a code",
	}
	for typed, want := range tests {
		slip, err := parseSlip(strings.Fields(typed))
		if err != nil && !strings.Contains(err.Error(), want) || err == nil && slip != (member.Slip{Address: want, Code: "k7m-x2p-9fd"}) {
			t.Errorf("%s: got %v and %v, want %s", typed, slip, err, want)
		}
	}
}

func TestWorkDoesNotFollowARedirect(t *testing.T) {
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("another server got the request") }))
	defer other.Close()
	class := httptest.NewServer(http.RedirectHandler(other.URL, http.StatusTemporaryRedirect))
	defer class.Close()
	if answer := post(t.Context(), member.Slip{Address: class.URL}, classroom.Request{}); answer.Status != http.StatusTemporaryRedirect {
		t.Errorf("got %+v", answer)
	}
}

const top = "../../.."

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// eventually waits until a file that matches pattern holds the text.
func eventually(t *testing.T, pattern, text string) {
	t.Helper()
	for limit := time.Now().Add(2 * time.Minute); time.Now().Before(limit); time.Sleep(50 * time.Millisecond) {
		names, _ := filepath.Glob(pattern)
		for _, name := range names {
			if data, _ := os.ReadFile(name); strings.Contains(string(data), text) {
				return
			}
		}
	}
	t.Fatalf("no %s holds %q", pattern, text)
}

// serve starts the real server of a class, and returns the room's HOST:PORT.
func serve(t *testing.T, tmp, addr string) (room string, kill func()) {
	t.Helper()
	server := exec.Command(filepath.Join(tmp, "docs.exe"), "class", "-addr", addr, "-names", filepath.Join(tmp, "names.txt"), filepath.Join(tmp, "class"))
	server.Dir = top
	out, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	kill = sync.OnceFunc(func() {
		server.Process.Kill()
		server.Wait()
	})
	t.Cleanup(kill)
	for lines := bufio.NewScanner(out); room == "" && lines.Scan(); {
		room = regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(lines.Text())
	}
	return room, kill
}

func TestLongTwoComputersAndARealServer(t *testing.T) {
	if os.Getenv("BLOCKFALL_LONG") == "" {
		t.Skip("set BLOCKFALL_LONG=1 to run this")
	}
	tmp := t.TempDir()
	for _, name := range []string{"docs", "exercises"} {
		if out, err := exec.Command("go", "build", "-C", top, "-o", filepath.Join(tmp, name+".exe"), "./"+name).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
	}
	run := func(computer, line string, want ...string) {
		t.Helper()
		args := append([]string{"-dir", filepath.Join(tmp, computer)}, strings.Fields(line)...)
		out, _ := exec.Command(filepath.Join(tmp, "exercises.exe"), args...).CombinedOutput()
		for _, text := range want {
			if !strings.Contains(strings.Join(strings.Fields(string(out)), " "), text) {
				t.Fatalf("%s says:\n%s\nwant %q in that", line, out, text)
			}
		}
	}
	must(t, source.Files{"names.txt": "Ada\nBob\n"}.Write(tmp))
	room, kill := serve(t, tmp, "127.0.0.1:0")
	codes, err := os.ReadFile(filepath.Join(tmp, "class/codes.csv"))
	must(t, err)
	slips := regexp.MustCompile(`\w{3}-\w{3}-\w{3}`).FindAllString(string(codes), -1)
	join := "join " + room + " " + slips[0]
	inClass := filepath.Join(tmp, "class/*/workspace")

	run("a", join, "You are in the class", "go to your teacher's computer", room)
	run("a", "solution -apply 1.2")
	run("a", "check", "PASS", "Class")
	run("a", "ask is -1 right?", "Your hand is up")
	eventually(t, inClass+"/.blockfall/progress.json", `"passed"`)

	// In the server's place there is now one whose answer never ends. A check must end while its request waits.
	kill()
	listener, err := net.Listen("tcp", room)
	must(t, err)
	asked := make(chan struct{}, 100)
	silent := &http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		io.Copy(io.Discard, r.Body)
		http.NewResponseController(w).Flush()
		asked <- struct{}{}
		<-r.Context().Done()
	})}
	go silent.Serve(listener)
	must(t, source.Files{"a/1.2-missing-floor/notes.txt": "with no class"}.Write(tmp))
	run("a", "check", "PASS", "Class Your work is being sent")
	<-asked
	silent.Close()
	run("a", "leave", "you have not left")

	// The work catches up with no command.
	_, kill = serve(t, tmp, room)
	eventually(t, inClass+"/1.2-missing-floor/notes.txt", "with no class")
	run("b", join, "has come from the class: 1.2-missing-floor", "Your work is saved")
	run("b", "list", "You have passed 1 of")
	for _, computer := range []string{"a", "b"} {
		run(computer, "leave", "You have left")
		run(computer, "list", "You have passed 0 of")
		run(computer, "start 1", "You are not in the class")
	}

	// What Ada keeps is not Bob's, and is sent when she is back.
	run("c", join, "You are in the class")
	run("c", "leave -keep", "Your work stays")
	must(t, source.Files{"c/1.2-missing-floor/notes.txt": "kept"}.Write(tmp))
	run("c", "join "+room+" "+slips[1], "you have not joined", "join -mine")
	run("c", join, "You are in the class")
	eventually(t, inClass+"/1.2-missing-floor/notes.txt", "kept")

	// Once Ada has a new code, Leave cannot clear a computer that has her old one.
	run("a", join, "You are in the class")
	kill()
	must(t, source.Files{"class/codes.csv": "name,code\nAda,k7m-x2p-9fd\n"}.Write(tmp))
	serve(t, tmp, room)
	run("a", "leave", "refuses this computer's code", "give this folder their name")
}

func TestLeaveNamesTheHandInsThatStay(t *testing.T) {
	dir := t.TempDir()
	must(t, source.Files{"kit.zip": "not a hand-in"}.Write(dir))
	if got := whatStays(os.DirFS(dir)); !strings.Contains(got, "off this computer") {
		t.Errorf("with no hand-in, got %q", got)
	}

	for _, text := range []string{"first", "second"} {
		packed, err := handin.Zip(fstest.MapFS{"1.1-twice/twice.go": {Data: []byte(text)}}, []string{"Ada"})
		must(t, err)
		_, err = disk.Replace(filepath.Join(dir, "Ada.zip"), packed.Data)
		must(t, err)
	}
	got := whatStays(os.DirFS(dir))
	if !strings.Contains(got, "    Ada.zip\n    _backups/") || strings.Contains(got, "off this computer") || strings.Contains(got, "kit.zip") {
		t.Errorf("got %q, want both of Ada's zips, and no promise that the work is gone", got)
	}
}
