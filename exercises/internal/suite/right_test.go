package suite

// These tests are about games that work, however they are written.

import (
	"fmt"
	"strconv"
	"testing"

	"example.com/blockfall/exercises/course/source"
)

func TestTheLastLessonWorks(t *testing.T) {
	try(t, []trial{{"12", "", works}})
}

func TestLongEveryLessonWorksInAnyWell(t *testing.T) {
	needLong(t)
	var trials []trial
	for step := 1; step <= 12; step++ {
		for _, size := range [][2]int{{10, 20}, {6, 8}, {17, 31}} {
			change := fmt.Sprintf(`board.go "Width  = 10" -> "Width = %d" board.go "Height = 20" -> "Height = %d"`, size[0], size[1])
			trials = append(trials, trial{strconv.Itoa(step), change, works})
		}
	}
	try(t, trials)
}

func TestLongWhatIsYours(t *testing.T) {
	needLong(t)
	try(t, []trial{
		{"8", `draw.go "termbox.ColorCyan" -> "termbox.ColorWhite" draw.go "GAME OVER" -> "끝났습니다"
			panel.go "\"NEXT\"" -> "\"Coming\"" panel.go "SCORE %6d" -> "Punkte: %08d" panel.go "go down" -> "sink"`, works},
		{"8", `panel.go "x: boardWidth + 3" -> "x: boardWidth + 3 + (4-len(shapes[kind]))/2"`, works},
		{"8", `keys.go "case ev.Ch == 'z':" -> "case ev.Ch == 'a': g.move(-1, 0)\ncase ev.Ch == 'z':"`, works},
		{"8", `draw.go "\tdrawPiece(set, g.piece)\n" -> "ghost := g.piece; for g.board.fits(ghost.moved(0, 1)) { ghost.y++ }; for _, c := range ghost.cells() { drawCell(set, c.x, c.y, \"::\", gray) }; drawPiece(set, g.piece)\n"`, works},
		{"8", `board.go "Height = 20" -> "Height = 2*boardWidth + (8-2)/3"`, works},
		{"12", `player.go "b: let the" -> "Press b, lean back, and watch the very clever"`, works},
		{"12", `meet.go "net.DialTimeout(\"tcp\", address, 5*time.Second)" -> "net.Dial(\"tcp\", address)"`, works},
		{"12", `meet.go "l := newLink(conn, seed)" -> "_, _ = listener.Addr().(*net.TCPAddr).Port, conn.RemoteAddr(); l := newLink(conn, seed)"`, works},
	})
}

func TestLongMainsThatAreRight(t *testing.T) {
	needLong(t)
	const play = `main.go "\tplay(g, events)" -> `
	try(t, []trial{
		{"1", `main.go "fmt.Fprintln(os.Stderr, err)" -> "panic(err)"`, works},
		{"1", `main.go "fmt.Fprintln(os.Stderr, err)" -> "println(err.Error())"`, works},
		{"2", `main.go "rand.Uint64()" -> "uint64(time.Now().Second())"`, works},
		{"11", `main.go "if g.flashing() {" -> "if g.flashing() { time.Sleep(flashTime); g.endFlash(); continue }\nif false {"`, works},
		{"11", `main.go "g.endFlash()" -> "g.endFlash(); ticker.Reset(interval)"`, works},
		{"11", `game.go "flashTime = 200" -> "flashTime = 1200"`, works},
		{"3", `main.go "case <-ticker.C" -> "default: time.Sleep(50 * time.Millisecond)\ncase <-ticker.C"`, works},
		{"3", play + `"g.tick(); play(g, events)"`, works},
		{"3", play + `"termbox.SetInputMode(termbox.InputEsc); termbox.HideCursor(); termbox.Sync(); play(g, events)"`, works},
		{"3", `main.go "\terr := run(" -> "defer time.Sleep(2 * time.Second); time.Sleep(time.Second); err := run("`, works},
		{"12", `main.go "\treturn play(" -> "for (<-events).Key != termbox.KeySpace { terminal.Show(1, 1, func() { termbox.SetChar(0, 0, '?') }) }; return play("`, works},
		{"8", play + `"go func() { for { time.Sleep(time.Second) } }(); play(g, events)"`, works},
		{"8", play + `"terminal.Show(1, 1, func() { termbox.SetChar(0, 0, '3') }); time.Sleep(3 * time.Second); play(g, events)"`, works},
		{"8", play + `"for (<-events).Type != termbox.EventKey { terminal.Show(1, 1, func() { termbox.SetChar(0, 0, '?') }) }; play(g, events)"`, works},
	})
}

// loops are other ways to write the loop of step 8. The variable LOOP picks one.
const loops = `package main
import "log"
func run(g *game) error {
	events, err := terminal.Open()
	if err != nil { log.Fatal(err) }
	defer terminal.Close()
	visible, last := true, time.Now()
	poll := func() (changed bool) {
		if g.flashing() { time.Sleep(flashTime); g.endFlash(); return true }
		select {
		case ev := <-events:
			if terminal.IsQuit(ev) { terminal.Close(); os.Exit(0) }
			if visible { g.press(ev) }
			return true
		default:
		}
		if time.Since(last) < g.interval() { return false }
		if last = time.Now(); visible { g.tick() }
		return true
	}
	switch os.Getenv("LOOP") {
	case "short sleeps":
		for ; g.state != finished; time.Sleep(16 * time.Millisecond) { poll(); visible = show(g) }
	case "draws without a pause":
		for g.state != finished { poll(); visible = show(g) }
	case "watches the time":
		for g.state != finished { if poll() { visible = show(g) } }
	case "a margin, and a new wait after each tick":
		for next := time.After(g.interval()); g.state != finished; {
			visible := terminal.Show(screenWidth+4, screenHeight, func() {
				g.draw(func(col, row int, ch rune, fg, bg termbox.Attribute) { termbox.SetCell(col+4, row, ch, fg, bg) })
			})
			if g.flashing() { <-time.After(flashTime); g.endFlash(); continue }
			select {
			case ev := <-events:
				if terminal.IsQuit(ev) { return nil }
				if visible { g.press(ev) }
				if g.state == closing && g.curtain == 0 { next = time.After(g.interval()) }
			case <-next:
				if visible { g.tick() }
				next = time.After(g.interval())
			}
		}
	}
	return nil
}
`

func TestALoopIsJudgedByHowItPlays(t *testing.T) {
	t.Parallel()
	s := built(t, "8", "", source.Files{"main.go": loops})
	for _, loop := range []string{"short sleeps", "watches the time", "a margin, and a new wait after each tick"} {
		t.Run(loop, func(t *testing.T) { expect(t, played(t, s, "LOOP="+loop), works) })
	}
	expect(t, played(t, s, "LOOP=draws without a pause"), "remark: *draws again and again")
}

func TestLongRemarks(t *testing.T) {
	needLong(t)
	try(t, []trial{
		{"1", `main.go "var b board" -> "var b board; b[19][2] = 'T'"`, "remark: *has a block in it"},
		{"1", `main.go "os.Exit(1)" -> ""`, "remark: *ended with status 0"},
		{"1", `draw.go "\" .\", plain" -> "\" .\", solid"`, "remark: *empty cells are filled"},
		{"1", `draw.go "\"[]\", solid" -> "\"[]\", plain"`, "remark: *blocks are not filled"},
		{"1", `draw.go "\"[]\", solid" -> "\"[]\", termbox.ColorRed|solid"`, "works"},
		{"2", `draw.go "colors[p.kind]|solid" -> "colors[p.kind]"`, "remark: *piece is not filled"},
		{"3", `draw.go "colors[p.kind]|solid" -> "colors[p.kind]"`, "works"},
		{"2", `main.go "flag.NArg() > 0" -> "false"`, "remark: *did not tell me that this is wrong"},
		{"3", `main.go "screenWidth, screenHeight" -> "boardWidth, boardHeight"`, "remark: *a small window cuts it off"},
		{"7", `main.go "fmt.Println(\"Thanks for playing!\")" -> "_ = 0"`, "remark: *does not say goodbye"},
		{"8", `main.go "err := run(newGame(*seed))" -> "g := newGame(*seed)\ng.piece = newPiece('I').moved(0, 5)\nerr := run(g)"`, "remark: *a position of its own"},
		{"8", `main.go "\tplay(g, events)" -> "play(g, events); time.Sleep(2 * time.Second)"`, "remark: *within a second of Ctrl-C"},
		{"3", `main.go "screenWidth, screenHeight" -> "screenWidth, screenWidth"`, "remark: *many windows have only 80x24"},
		{"9", `main.go "usualPath()," -> "\"best\","`, "remark: *where `usualPath` says"},
		{"12", `meet.go "(ip, port))" -> "(port, ip))"`, "remark: *does not show the address"},
		{"9", `scores/file.go "\tdefer f.Close()\n" -> ""`, "remark: *`Load` must close it"},
		{"7", `draw.go "i, \"##\", gray)\n\t}" -> "i, \"##\", plain)\n}"`, "remark: *curtain is not all grey"},
		{"9", `records.go "max(wellCols/2-10, 0)" -> "wellCols/2"`, "remark: *covers a part of the list of keys"},
		{"9", `main.go "r.report()" -> ""`, "remark: *Call `report`"},
		{"3", `main.go "case <-ticker.C" -> "default:\ncase <-ticker.C"`, "remark: *draws again and again"},
		{"11", `main.go "g.follow(best)" -> "g.follow(best)\ndefault:"`, "remark: *draws again and again"},
		{"12", `main.go "if !g.flashing() {" -> "if visible && !g.flashing() {"`, "remark: *pause a match"},
		{"3", `main.go "ticker := time.NewTicker(g.interval())" -> "" main.go "// show draws" -> "var ticker = time.NewTicker(time.Second)\n// show draws"`,
			"remark: I did not play your `main`*`ticker` makes a channel or a timer before `main` starts"},
		{"12", `meet.go "net.DialTimeout(\"tcp\", address, 5*time.Second)" -> "new(net.Dialer).Dial(\"tcp\", address)"`, "remark: I did not play your `main`*net.Dialer"},
		{"2", `board.go "Width  = 10" -> "Width = len(\"ten chars!\")"`, "remark: I did not play your game*size of its well"},
	})
}
