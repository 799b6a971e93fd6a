package gamefile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"os"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"example.com/blockfall/final/internal/textfile"
	"example.com/blockfall/final/rules"
)

// sample returns the sample of version 1.
func sample(t testing.TB) string {
	data, err := os.ReadFile("testdata/version1.txt")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func read(t *testing.T, text string) File {
	t.Helper()
	file, err := Read("f", strings.NewReader(text), nil)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// finish plays a file, and returns the state as JSON and a recording.
func finish(t *testing.T, file File) (string, *Recording) {
	t.Helper()
	g, err := rules.New(file.Setup)
	if err != nil {
		t.Fatal(err)
	}
	r := new(Recording)
	r.Start(g.Setup())
	for _, m := range file.Moves {
		r.Add(m)
		m.Apply(g)
	}
	state, err := JSON(g)
	if err != nil {
		t.Fatal(err)
	}
	return string(state), r
}

func TestVersion1(t *testing.T) {
	want := File{
		rules.Setup{
			Rules: rules.Modern, Mode: rules.Sprint, Seed: 7, Level: 2, Width: 6, Height: 5, Lines: 12,
			Queue: "IO", Hold: 'Z', Piece: 'T', Turn: 1, Board: []string{".@....", ".@@LJS", "#@##OO"},
		},
		[]Move{
			{0, rules.Clockwise}, {0, rules.Drop}, {time.Second, rules.Left}, {0, rules.Hold}, {0, rules.Right},
			{0, rules.Down}, {0, rules.CounterClockwise}, {0, rules.Pause}, {50 * time.Millisecond, 0},
		},
	}
	file := read(t, sample(t))
	if !reflect.DeepEqual(file, want) {
		t.Errorf("got  %+v\nwant %+v", file, want)
	}
	wantState := `{"state":"paused","score":4501,"lines":14,"level":3,"pieces":1,` +
		`"board":["......","......","......","......","......"],` +
		`"piece":{"kind":"Z","turn":3,"cells":[[3,0],[2,1],[3,1],[2,2]]},"hold":"I","next":["O","S","O","L","T"]}`
	if got, _ := finish(t, file); got != wantState {
		t.Errorf("got  %s\nwant %s", got, wantState)
	}
}

func TestAnEmptyFileIsAGameWithSeed1(t *testing.T) {
	if got := read(t, ""); !reflect.DeepEqual(got, File{Setup: rules.Setup{Seed: 1}}) {
		t.Errorf("got %+v", got)
	}
}

// bom is the mark that some editors put first in a file to show its encoding.
const bom = "\uFEFF"

func inUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestHowAFileIsTypedMakesNoDifference(t *testing.T) {
	text := sample(t)
	windows := strings.ReplaceAll(text, "\n", "\r\n")
	for name, variant := range map[string]string{
		"upper case":           strings.ToUpper(text),
		"lower case":           strings.ToLower(text),
		"blank lines":          strings.ReplaceAll(text, "\n", "\n\n \n"),
		"indented":             strings.ReplaceAll(text, "\n", " \n\t  "),
		"comments":             strings.ReplaceAll(text, "\n", " // seed: 9\n"),
		"commas":               strings.ReplaceAll(text, " ", ", "),
		"no-break spaces":      strings.ReplaceAll(text, " ", "\u00a0"),
		"space before a colon": strings.ReplaceAll(text, ": ", " :"),
		"no last newline":      strings.TrimSpace(text),
		"a wait in two parts":  strings.Replace(text, "wait 1000", "wait 400\nmoves: wait 600", 1),
		"CR":                   strings.ReplaceAll(text, "\n", "\r"),
		"BOM and CRLF":         bom + windows,
		"UTF-16":               inUTF16(bom+windows, binary.LittleEndian),
		"UTF-16, big end":      inUTF16(bom+windows, binary.BigEndian),
		"Latin-1 in a comment": text + "// caf\xe9",
	} {
		got, err := Read(name, strings.NewReader(variant), nil)
		if err != nil || !reflect.DeepEqual(got, read(t, text)) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestMistakes(t *testing.T) {
	for text, want := range map[string]string{
		"blockfall 2":                        `f:1: this program reads version 1 of the format, not "2"`,
		"\n// note\nspeed: 3":                `f:3: unknown name "speed": use rules, mode,`,
		"left left":                          `f:1: "left left" is not "name: value"`,
		"seed: 1\r\nSEED: 2":                 "f:2: seed is already given on line 1",
		"seed: -1":                           "f:1: seed must be a whole number from 0 to 18446744073709551615",
		"rules: new":                         `f:1: rules must be modern or classic, not "new"`,
		"mode:":                              "f:1: mode must be marathon, sprint, ultra or endless",
		"level: 0":                           "f:1: level must be a whole number from 1 to 999",
		"width: 41":                          "f:1: width must be a whole number from 4 to 40",
		"height: 3":                          "f:1: height must be a whole number from 4 to 60",
		"lines: 1.5":                         "f:1: lines must be a whole number",
		"queue: I X O":                       "f:1: queue must be letters out of IJLOSTZ",
		"hold: I O":                          "f:1: hold must be one of IJLOSTZ",
		"hold: I\nrules: classic":            "f:1: classic rules have no hold",
		"piece: T 4":                         "f:1: piece must be one of IJLOSTZ and then a turn from 0 to 3",
		"\npiece: T":                         "f:2: the piece needs four @",
		"piece: T\nboard:\n@@@@......":       "f:1: the @ in the board do not have the shape of T at turn 0",
		"board:\n..........\n\n@@@@......":   "f:4: @ marks the falling piece, but no piece is named",
		"board: ..........":                  "f:1: the rows go on the lines under",
		"board:\n.........":                  "f:2: the row has 9 cells, but the width is 10",
		"board:\n....x.....":                 "f:2: a cell is one of",
		"board:\n. . . .":                    "f:2: \". . . .\" is neither a row",
		"board:\n..........\nseed: 1\n.....": `f:4: "....." is not "name: value"`,
		"moves: jump":                        `f:1: unknown move "jump": use left, right, down, drop, cw, ccw, hold, pause or wait MS`,
		"moves: \x1b[2J":                     `f:1: unknown move "\x1b[2j"`,
		"moves: wait wait 5":                 `f:1: wait needs a whole number of milliseconds, not "wait"`,
		inUTF16("// no mark\nseed: 1", binary.LittleEndian): "f:1: this is not UTF-8 text: in your editor, choose Save As",
		"\nqueue:\xa0I":                         "f:2: this is not UTF-8 text",
		"board:" + strings.Repeat("\n#", 100):   "f:63: the board has over 60 rows",
		"moves: wait":                           "f:1: wait needs a number",
		"moves: wait -5":                        `f:1: wait needs a whole number of milliseconds, not "-5"`,
		"moves: wait 86400000\nmoves: wait 1":   "f:2: the waits add up to over 24 hours",
		"moves: wait 9999999999999999999999999": "f:1: the waits add up to over 24 hours",
	} {
		if _, err := Read("f", strings.NewReader(text), nil); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestAFlagWinsOverTheFile(t *testing.T) {
	file, err := Read("f", strings.NewReader("seed: 5\nlevel: 3"), map[string]string{"seed": "0"})
	if err != nil || file.Setup.Seed != 0 || file.Setup.Level != 3 {
		t.Errorf("got %+v, %v, want seed 0 and level 3", file.Setup, err)
	}
}

// endless is a file that never ends.
type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, bytes.Repeat([]byte(" "), len(p))), nil }

func TestTheLimitOfSize(t *testing.T) {
	if _, err := Read("f", endless{}, nil); err == nil || !strings.Contains(err.Error(), "16 MiB") {
		t.Errorf("got %v, want a refusal", err)
	}
	if _, err := Read("f", io.MultiReader(strings.NewReader("//"), io.LimitReader(endless{}, textfile.MaxSize-2)), nil); err != nil {
		t.Errorf("exactly 16 MiB: %v", err)
	}
}

func TestALongLineTakesLittleMemory(t *testing.T) {
	const size = 1 << 20
	for text, most := range map[string]int{
		"queue:" + strings.Repeat(" i", size/2):  16 * size,
		"moves:" + strings.Repeat(" CW", size/3): 16*size + 6*textfile.MaxSize, // and the room for any file's moves
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		file := read(t, text)
		runtime.ReadMemStats(&after)
		if got := int(after.TotalAlloc - before.TotalAlloc); got > most || len(file.Moves)+len(file.Setup.Queue) < size/3 {
			t.Errorf("%.10s: %d moves and %d pieces took %d bytes, want at most %d", text, len(file.Moves), len(file.Setup.Queue), got, most)
		}
	}
}

// FuzzRead checks that any text is either refused with one of its lines, or is
// a game that can be played, recorded and played again to the same end.
func FuzzRead(f *testing.F) {
	f.Add(sample(f))
	f.Add(inUTF16(bom+"rules: classic\r\nmoves: drop wait 5000", binary.LittleEndian))
	f.Add("mode: endless\nwidth: 4\nheight: 4\nboard:\n####\nmoves: hold drop drop drop")
	f.Fuzz(func(t *testing.T, text string) {
		file, err := Read("f", strings.NewReader(text), nil)
		if err != nil {
			var wrong *textfile.Error
			if !errors.As(err, &wrong) || wrong.Line < 1 || wrong.Line > len(text) || strings.ContainsAny(err.Error(), "\x1b\n") {
				t.Fatalf("got %q, want one plain line that names a line of the file", err)
			}
			return
		}
		want, recording := finish(t, file)
		if got, _ := finish(t, read(t, string(recording.Text()))); got != want {
			t.Fatalf("got  %s\nwant %s", got, want)
		}
	})
}
