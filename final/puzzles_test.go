package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/blockfall/final/rules"
)

// puzzles holds what the comment of each puzzle promises: some of the facts in
// TestPuzzles, and the bottom rows of the board, above which there is nothing.
var puzzles = map[string]struct{ facts, board string }{
	"wall":          {"O turn 0, columns 0-1", ""},
	"four-turns":    {"L turn 0, columns 3-5", ""},
	"kick":          {"I turn 2, columns 6-9", ""},
	"shaft":         {"I turn 1, columns 4-4, 0 locked", ".JJJ.LLL.. .OOJ.LSS.. .OOT.SSZZ. .LTT.JJJZZ .LLT.OOJII .LLL.OOSSI .JJJ.ZZSSI .OOJ.TZZLL .OOT.TTJJL"},
	"overhang":      {"1 locked", "JJ........ OO...SS.LL OO..SS..LL"},
	"touching-rows": {"1 locked, 3 lines", "TT........"},
	"split-rows":    {"1 locked, 2 lines", "..T......I OO.SSZZ..I"},
	"four-lines":    {"4 lines, 2000 points, score 2006", "TTT......."},
	"game-over": {"over, 1 locked", "....OO.... ....OO.... ....SS.... ...SS..... ...ZZ..... ....ZZ.... ....T..... ...TTT.... " +
		"....OO.... ....OO.... ...J...... ...JJJ.... .....L.... ...LLL.... ...IIII... ....T..... ...TTT.... ....OO.... ....OO...."},
	"level-up":      {"10 lines, level 2, 800ms", "J......OO."},
	"t-spin-double": {"T-spin true, 2 lines, score 1200", "LLJJ......"},
	"t-spin-triple": {"T-spin true, 3 lines, score 1600", "JJ........ J........."},
	"perfect-clear": {"hold S, 2 locked, 2 lines, 1500 points", ""},
	"combo":         {"4 locked, 4 lines, combo 3", "T........L"},
}

func TestPuzzles(t *testing.T) {
	paths, _ := filepath.Glob("puzzles/*.txt")
	if len(paths) != len(puzzles) {
		t.Errorf("got %q, want %d puzzles", paths, len(puzzles))
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			file, err := load(options{load: path})
			if err != nil {
				t.Fatal(err)
			}
			g, err := rules.New(file.Setup)
			if err != nil {
				t.Fatal(err)
			}
			for _, m := range file.Moves {
				m.Apply(g)
			}

			p, c := g.Piece(), g.LastClear()
			var columns []int
			for _, cell := range p.Cells() {
				columns = append(columns, cell.X)
			}
			held, _ := g.Held()
			facts := fmt.Sprintf(", %s, %s turn %d, columns %d-%d, hold %s, %d locked, %d lines, level %d, %v, "+
				"score %d, %d points, T-spin %t, combo %d,", g.State(), p.Kind, p.Turn, slices.Min(columns), slices.Max(columns),
				held, g.Pieces(), g.Lines(), g.Level(), g.Interval(), g.Score(), c.Points, c.Spin == rules.TSpin, c.Combo)

			want := puzzles[strings.TrimSuffix(filepath.Base(path), ".txt")]
			for _, fact := range strings.Split(want.facts, ", ") {
				if !strings.Contains(facts, ", "+fact+",") {
					t.Errorf("want %q among%s", fact, facts[1:])
				}
			}
			rows := slices.DeleteFunc(g.Board().Rows(), func(row string) bool { return row == ".........." })
			if got := strings.Join(rows, " "); got != want.board {
				t.Errorf("got %s, want the board %s", got, want.board)
			}
			if !strings.Contains(textOf(t, "../docs/game-files.md"), filepath.ToSlash(path)) {
				t.Error("docs/game-files.md does not list it")
			}
		})
	}
}
