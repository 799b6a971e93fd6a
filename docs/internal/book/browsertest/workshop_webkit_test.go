//go:build linux

package browsertest

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// A webKit is a window of the engine that tablets have. It is driven by WebDriver.
type webKit struct {
	t       *testing.T
	address string
}

func startWebKit(t *testing.T) *webKit {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	at := listener.Addr().(*net.TCPAddr)
	listener.Close()
	driver := exec.Command("xvfb-run", "-a", "-s", "-screen 0 1280x900x24", "WebKitWebDriver", "--host=127.0.0.1", fmt.Sprint("--port=", at.Port))
	driver.Env = append(driver.Environ(), "HOME="+t.TempDir(), "no_proxy=127.0.0.1")
	driver.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := driver.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		syscall.Kill(-driver.Process.Pid, syscall.SIGTERM) // with the display and the browser
		driver.Wait()
	})
	w := &webKit{t, "http://" + at.String()}
	w.until("the driver", func() bool {
		conn, err := net.Dial("tcp", at.String())
		return err == nil && conn.Close() == nil
	})
	var session struct{ SessionID string }
	w.post("/session", object{"capabilities": object{}}, &session)
	w.address += "/session/" + session.SessionID
	w.post("/window/rect", object{"width": 1280, "height": 860}, nil)
	return w
}

type object = map[string]any

func (w *webKit) post(path string, body object, value any) {
	w.t.Helper()
	data, _ := json.Marshal(body) // it has only text and numbers
	response, err := http.Post(w.address+path, "application/json", bytes.NewReader(data))
	if err != nil {
		w.t.Fatal(err)
	}
	defer response.Body.Close()
	var reply struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil || response.StatusCode != http.StatusOK {
		w.t.Fatalf("%s %s: %s (%v)", path, data, reply.Value, err)
	}
	if value != nil {
		if err := json.Unmarshal(reply.Value, value); err != nil {
			w.t.Fatal(err)
		}
	}
}

func (w *webKit) until(what string, done func() bool) {
	w.t.Helper()
	for limit := time.Now().Add(5 * patience); !done(); time.Sleep(200 * time.Millisecond) {
		if time.Now().After(limit) {
			w.t.Fatalf("waited in vain for %s; the page says:\n%s", what, w.value(result))
		}
	}
}

func (w *webKit) value(expression string) (text string) {
	w.t.Helper()
	w.post("/execute/sync", object{"script": "return Promise.resolve(" + expression + ").then(String)", "args": []any{}}, &text)
	return text
}

func (w *webKit) expect(expression, text string) {
	w.t.Helper()
	w.until(fmt.Sprintf("%q in %s", text, expression), func() bool { return strings.Contains(w.value(expression), text) })
}

// element returns the path of an element, for a command.
func (w *webKit) element(selector string) (path string) {
	w.t.Helper()
	var found map[string]string
	w.post("/element", object{"using": "css selector", "value": selector}, &found)
	for _, id := range found {
		path = "/element/" + id
	}
	return path
}

func (w *webKit) click(selectors ...string) {
	w.t.Helper()
	for _, selector := range selectors {
		w.post(w.element(selector)+"/click", object{}, nil)
	}
}

// press types into whatever has the focus.
func (w *webKit) press(keys string) {
	w.t.Helper()
	var actions []object
	for _, key := range strings.NewReplacer("\n", "\ue006", "\t", "\ue004").Replace(keys) {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	w.post("/actions", object{"actions": []object{{"type": "key", "id": "keyboard", "actions": actions}}}, nil)
}

// do clicks, and then waits for the workshop to say some text.
func (w *webKit) do(text string, selectors ...string) {
	w.t.Helper()
	w.click(selectors...)
	w.expect(busy, "null")
	if got := w.value(result); !strings.Contains(got, text) {
		w.t.Fatalf("after %s the page says:\n%s\nwant %q in that", selectors, got, text)
	}
}

func (w *webKit) open(folder string) {
	w.post("/url", object{"url": site + folder + "/index.html"}, nil)
	if w.value(`document.body.matches(".working")`) == "false" {
		w.click(".to-workshop")
	}
	w.expect(`Boolean(document.querySelector(".workshop").dataset.has)`, "true")
}

func TestLongALessonAnExerciseAndAZipInWebKit(t *testing.T) {
	if os.Getenv("BLOCKFALL_LONG") == "" {
		t.Skip("set BLOCKFALL_LONG=1 to run this")
	}
	w := startWebKit(t)
	w.open("steps/01-draw-board")
	w.do("The rest is yours", "[value=start]")
	w.click("[value=add]", "dialog[open] .main")
	w.expect(`document.activeElement.ariaLabel`, "main.go")
	const program = "package main\n\nfunc main() {\n\tfor range 2 {\n\t\tprintln(\"hello\", []int{7}[0])\n\t}\n}"
	w.press(program)
	w.expect(code, program)
	w.do("", "[value=play]")
	w.expect(result, "hello 7\nhello 7\nYour program has ended.")
	w.do("model answer", ".more summary", "[value=solution]")
	w.do("PASS", "[value=check]")

	w.open("exercises/03-move/1-slide")
	w.do("FAIL", "[value=check]")
	w.do("model answer", ".more summary", "[value=solution]")
	w.do("PASS", "[value=check]")
	w.do("", "[value=play]")
	w.expect(ownState, "running")
	w.expect(ownGame, "quit")
	w.press("q")
	w.expect(result, "Your program has ended.")

	w.value(`HTMLAnchorElement.prototype.click = () => {}`)
	w.click(".more summary", "[value=save]")
	w.press("Ana\n")
	w.expect(result, "01-draw-board, 3.1-slide")
	data, err := base64.StdEncoding.DecodeString(w.value(`fetch(document.querySelector(".notice a").href).then((r) => r.bytes())
		.then((bytes) => btoa(bytes.reduce((text, byte) => text + String.fromCharCode(byte), "")))`))
	zip := filepath.Join(t.TempDir(), "Ana.zip")
	if err != nil || os.WriteFile(zip, data, 0o666) != nil {
		t.Fatal("the zip was not saved:", err)
	}
	w.do("backup", ".more summary", "[value=reset]")
	w.post(w.element(".zip-to-open")+"/value", object{"text": zip}, nil)
	w.expect(question, "3.1-slide")
	w.click(".clashes [value='3.1-slide']", "dialog[open] .main")
	w.expect(result, "Opened the zip file")
	w.do("PASS", "[value=check]")
}
