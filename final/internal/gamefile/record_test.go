package gamefile

import (
	"strings"
	"testing"
	"time"

	"example.com/blockfall/final/internal/textfile"
	"example.com/blockfall/final/rules"
)

func TestARecordingIsWrittenInVersion1(t *testing.T) {
	_, want, _ := strings.Cut(sample(t), "\n") // without the comment
	want = strings.NewReplacer("\nmoves: wait", " wait", "I O", "IO").Replace(want)
	if _, r := finish(t, read(t, want)); string(r.Text()) != want {
		t.Errorf("got\n%s\nwant\n%s", r.Text(), want)
	}
}

func TestARecordingStopsAtTheLimitsOfAFile(t *testing.T) {
	for name, fill := range map[string]func(*Recording){
		"time": func(r *Recording) { r.Add(Move{Wait: maxWait - time.Minute}) },
		"size": func(r *Recording) { r.text = append(r.text, " //"+strings.Repeat("-", textfile.MaxSize-1000)...) },
	} {
		_, r := finish(t, File{})
		fill(r)
		for range 200 {
			r.Add(Move{Wait: time.Second, Action: rules.Left})
		}
		moves := len(read(t, string(r.Text())).Moves)
		if !r.CutShort() || moves == 0 || moves == 200 {
			t.Errorf("%s: got %d and %t, want some of the moves, and to be told", name, moves, r.CutShort())
		}
	}
}
