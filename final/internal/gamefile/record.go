package gamefile

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/blockfall/final/internal/textfile"
	"example.com/blockfall/final/rules"
)

// A Recording writes down a game as it is played.
// A nil *Recording writes down nothing, and so takes no memory.
type Recording struct {
	text      []byte
	lineStart int           // where in text the last line starts
	wait      time.Duration // time that has passed, and is not in text yet
	waited    time.Duration // all the time that has passed
	cutShort  bool
}

// Start throws away what r holds, and starts on a game with the setup s.
func (r *Recording) Start(s rules.Setup) {
	if r == nil {
		return
	}
	text := fmt.Appendf(nil, "blockfall %d\nrules: %s\nmode: %s\nseed: %d\nlevel: %d\nwidth: %d\nheight: %d\n",
		version, s.Rules, s.Mode, s.Seed, s.Level, s.Width, s.Height)
	if s.Lines != 0 {
		text = fmt.Appendf(text, "lines: %d\n", s.Lines)
	}
	if s.Queue != "" {
		text = fmt.Appendf(text, "queue: %s\n", s.Queue)
	}
	if s.Hold != rules.Empty {
		text = fmt.Appendf(text, "hold: %s\n", s.Hold)
	}
	if s.Piece != rules.Empty {
		text = fmt.Appendf(text, "piece: %s %d\n", s.Piece, s.Turn)
	}
	if len(s.Board) > 0 {
		text = fmt.Appendf(text, "board:\n%s\n", strings.Join(s.Board, "\n"))
	}
	*r = Recording{text: append(text, "moves:"...), lineStart: len(text)}
}

// Add writes down a move, unless the file would grow beyond what Read accepts.
func (r *Recording) Add(m Move) {
	if r == nil {
		return
	}
	const room = 100 // for this move, and for a last wait
	if r.cutShort || len(r.text)+room > textfile.MaxSize || r.waited+m.Wait > maxWait {
		r.cutShort = true
		return
	}
	r.wait += m.Wait
	r.waited += m.Wait
	if m.Action == 0 {
		return
	}
	if len(r.text)-r.lineStart > 60 {
		r.lineStart = len(r.text) + 1
		r.text = append(r.text, "\nmoves:"...)
	}
	r.text = append(appendWait(r.text, r.wait), " "+ActionNames[m.Action]...)
	r.wait = 0
}

// Text returns the game file, or nil if no game was started.
func (r *Recording) Text() []byte {
	if r == nil || r.text == nil {
		return nil
	}
	return append(appendWait(slices.Clone(r.text), r.wait), '\n')
}

// CutShort reports whether the game outgrew the limits of a file.
// Text then holds the game up to that moment.
func (r *Recording) CutShort() bool {
	return r != nil && r.cutShort
}

// appendWait adds a wait to text, unless it is zero.
func appendWait(text []byte, d time.Duration) []byte {
	if d == 0 {
		return text
	}
	return fmt.Appendf(text, " wait %d", d.Milliseconds())
}
