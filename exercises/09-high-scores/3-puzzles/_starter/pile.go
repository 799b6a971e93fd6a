package main

import (
	"io"

	"example.com/blockfall/steps/09-high-scores/puzzle"
)

//blockfall:change main.go "flag.Parse()" -> "file := flag.String(\"puzzle\", \"\", \"start with the pile in this `file`\")\nflag.Parse()"
//blockfall:change main.go "r := &records{path: *path}" -> "g := newGame(*seed)\nif err := g.board.loadPuzzle(*file); err != nil {\nfmt.Fprintln(os.Stderr, \"cannot use the puzzle:\", err)\nos.Exit(1)\n}\n\nr := &records{path: *path}"
//blockfall:change main.go "run(newGame(*seed), r)" -> "run(g, r)"

// usualPuzzle is for a player who names no file.
const usualPuzzle = `
	JJJ....LLL
	OOJS..ZLOO
	OOISSZZ.OO`

// loadPuzzle piles up the puzzle in the file at path, or else the usual one.
func (b *board) loadPuzzle(path string) error {
	if path == "" {
		return b.pileUp(strings.NewReader(usualPuzzle))
	}
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer f.Close()

	return b.pileUp(f)
}

// pileUp reads a puzzle, and puts it at the bottom of the well.
func (b *board) pileUp(r io.Reader) error {
	rows, err := puzzle.Read(r, boardWidth)
	if err != nil {
		return err
	}
	if most := boardHeight - 4; len(rows) > most {
		return fmt.Errorf("it has %d rows, and there is room for %d", len(rows), most)
	}
	top := boardHeight - len(rows)
	for y, row := range rows {
		for x, ch := range row {
			if ch != '.' {
				b[top+y][x] = ch
			}
		}
	}
	return nil
}
