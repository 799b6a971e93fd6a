package godoc

import (
	"strings"
	"testing"
	"testing/fstest"

	"example.com/blockfall/exercises/course/source"
)

var library = fstest.MapFS{
	"builtin/builtin.go":   {Data: []byte("package builtin\ntype T int\n// append adds.\nfunc append(s []T) []T")},
	"math/rand/rand.go":    {Data: []byte("package rand\n// Intn is old.\nfunc Intn(n int) int")},
	"math/rand/v2/rand.go": {Data: []byte("package rand\n// IntN is new.\nfunc IntN(n int) int")},
	"time/tick.go": {Data: []byte(`// Package time tells the time.
package time
// A Ticker ticks.
type Ticker struct{ C chan int }
// Stop turns a
// ticker off.
func (t *Ticker) Stop()`)},
	"github.com/nsf/termbox-go/api.go": {Data: []byte("package termbox\n// The keys.\nconst (\n\tKeyUp = 1\n\tKeyDown = 2\n)")},
}

var own = source.Files{
	"game.go":          "package main\nimport \"time\"\ntype game struct{}\n// fits is mine.\nfunc (g *game) fits() bool { return true }",
	"half.go":          "package main\nfunc broken( {",
	"empty.go":         "",
	"scores/scores.go": "package scores\n// Load reads.\nfunc Load() {}\nfunc higherFirst() {}",
}

func TestFind(t *testing.T) {
	for query, want := range map[string]string{
		"time.Ticker.Stop":                  "\tpackage time\n\n\tfunc (t *Ticker) Stop()\nStop turns a ticker off.\n",
		"ticker.Stop":                       "Stop turns a ticker off.",
		"time.Ticker":                       "A Ticker ticks.\n\n\tfunc (t *Ticker) Stop()",
		"time":                              "Package time tells the time.",
		"rand.IntN":                         "IntN is new.",
		"math/rand.Intn":                    "Intn is old.",
		"termbox.KeyDown":                   "The keys.",
		"termbox":                           "const KeyUp ...",
		"github.com/nsf/termbox-go KeyDown": "The keys.",
		"append":                            "append adds.",
		"g.fits":                            "\tfunc (g *game) fits() bool\nfits is mine.",
		"fits":                              "fits is mine.",
		"scores.Load":                       "Load reads.",
		"./scores":                          "\tfunc Load()\n",
	} {
		if got, err := (Finder{own, library}).Find(strings.Fields(query), false); !strings.Contains(got, want) {
			t.Errorf("%s gives %q (%v), want %q in that", query, got, err, want)
		}
	}
}

func TestAWholePackageLeavesOutWhatIsNotExported(t *testing.T) {
	got, err := Finder{own, library}.Find([]string{"./scores"}, true)
	if !strings.Contains(got, "Load reads.") || strings.Contains(got, "higherFirst") {
		t.Errorf("got %q (%v)", got, err)
	}
}

func FuzzFind(f *testing.F) {
	f.Add("time.Nothing", own["game.go"])
	f.Fuzz(func(t *testing.T, query, code string) {
		got, err := Finder{source.Files{"a.go": code}, library}.Find(strings.Fields(query), false)
		if (got == "") == (err == nil) {
			t.Errorf("got %q and %v, want just one of them", got, err)
		}
	})
}
