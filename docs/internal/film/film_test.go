package film

import (
	"encoding/xml"
	"reflect"
	"strings"
	"testing"
	"time"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/standin"
	"example.com/blockfall/exercises/course/standin/camera"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/steps/terminal/termtest"
)

func TestParseScript(t *testing.T) {
	got, err := ParseScript(" -seed 7 | drop wait 900 record key y | rows 2-5 size 30x10")
	want := Script{
		Script: camera.Script{
			Args:  []string{"-seed", "7"},
			Moves: []camera.Move{{Key: "Space"}, {Wait: 900 * time.Millisecond}, {Record: true}, {Key: "y"}},
			Width: 30, Height: 10,
		},
		top: 2, bottom: 5,
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v and %v, want %+v", got, err, want)
	}
	for text, fault := range map[string]string{
		"|||": "three parts", "| wait": "wait needs", "| wait -1": "wait needs", "| key {": "key needs", "| up": "not a move",
		"|| rows 5-2": "rows needs", "|| rows 24-25": "no row 24", "|| size 0x5": "size needs", "|| zoom": "not an option",
	} {
		if _, err := ParseScript(text); err == nil || !strings.Contains(err.Error(), fault) {
			t.Errorf("%s: got the error %v, want %q", text, err, fault)
		}
	}
}

func FuzzAScriptKeepsARow(f *testing.F) {
	f.Add("-seed 7 | drop wait 900 record key y | rows 2-5 size 30x10")
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := ParseScript(text); err == nil && (s.Width < 1 || s.top < 0 || s.top > min(s.bottom, s.Height-1)) {
			t.Errorf("got %+v", s)
		}
	})
}

// clock draws a dot for each tick, and each key. It sleeps at s, and fails at f.
const clock = `package main

import (
	"os"
	"time"

	"example.com/blockfall/steps/terminal"
	"github.com/nsf/termbox-go"
)

func main() {
	events, _ := terminal.Open()
	ticker := time.NewTicker(time.Minute)
	for x := 0; ; {
		ch := '.'
		select {
		case <-ticker.C:
		case ev := <-events:
			ch = ev.Ch
		}
		switch ch {
		case 0:
			continue
		case 's':
			time.Sleep(time.Second)
		case 'f':
			os.Exit(3)
		}
		termbox.SetCell(x, 0, ch, 0, 0)
		termbox.Flush()
		x++
	}
}
`

func TestTimePassesOnlyInAWait(t *testing.T) {
	files := standin.WithHooks(source.Files{"main.go": clock})
	files["film.go"] = `package main; import "` + Camera + `"; func init() { camera.Film(main) }`
	exe, err := toolchain.Local{Module: "../../.."}.Build(t.Context(), toolchain.Job{Files: files, Standin: true})
	if err != nil {
		t.Fatal(err)
	}
	defer exe.Close()
	for moves, want := range map[string]string{
		"wait 59999":                  "0s:",
		"wait 60000 key a wait 60000": "0s: 1m0s:. 1m0.25s:.a 2m0.25s:.a.",
		"key s key a wait 999":        "0s:",
		"key s key a wait 1000":       "0s: 1.5s:sa",
		"key a record key b":          "0s:a 250ms:ab",
		"key f":                       "the program ended with status 3:",
	} {
		script, err := ParseScript("|" + moves)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		frames, err := Run(exe, ".", nil, script)
		for _, f := range frames {
			got = append(got, f.at.String()+":"+strings.TrimSpace(f.String()))
		}
		if err != nil {
			got = strings.Fields(err.Error())
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %q", moves, got, want)
		}
	}
}

func frame(at time.Duration, text string, color termtest.Color) Frame {
	var row []termtest.Cell
	for _, ch := range text {
		row = append(row, termtest.Cell{Ch: ch, Fg: color, Bg: termtest.Default})
	}
	return Frame{at, termtest.Screen{row}}
}

func TestSVG(t *testing.T) {
	still := SVG([]Frame{frame(0, "  <&>", 208)})
	moving := SVG([]Frame{frame(0, "a  same", 1), frame(500*time.Millisecond, "b  same", 1)})
	for svg, parts := range map[string][]string{
		still: {`viewBox="8 -12 54 44"`, `fill="#ff8700">&lt;&amp;&gt;<`},
		moving: {
			"animation:2000ms",
			"k0{0%{opacity:1}25.00%{opacity:0}}", `<g id="l0" opacity="0">`, // a
			`<g id="l1"><use href="#r2" x="30"`,                     // same
			"k2{0%{opacity:0}25.00%{opacity:1}}", `<g id="l2"><use`, // b
		},
	} {
		if err := xml.Unmarshal([]byte(svg), new(any)); err != nil {
			t.Errorf("%v in\n%s", err, svg)
		}
		for _, part := range parts {
			if strings.Count(svg, part) != 1 {
				t.Errorf("want %s once in\n%s", part, svg)
			}
		}
	}
	if strings.Contains(still, "animation") {
		t.Errorf("a picture moves:\n%s", still)
	}
}
