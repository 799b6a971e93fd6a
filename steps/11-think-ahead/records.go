package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"example.com/blockfall/steps/11-think-ahead/scores"
)

// records holds the high scores, which last longer than one game.
type records struct {
	path    string         // of the file, or "" if there is no place for one
	top     scores.List    // what the table shows
	unsaved []scores.Entry // results that are not in the file yet
	err     error          // why they are not
}

// save adds the unsaved results to the file. It reads the file each time,
// because another game may have added to it.
func (r *records) save() error {
	saved, err := scores.Load(r.path)
	r.top = saved.With(r.unsaved...)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := scores.Save(r.path, r.top); err != nil {
		return err
	}
	r.unsaved = nil
	return nil
}

// note adds the result of g, once, when that game is over.
func (r *records) note(g *game) {
	if g.state == playing || g.noted {
		return
	}
	g.noted = true
	if !g.helped {
		r.unsaved = append(r.unsaved, scores.Entry{Score: g.score, Lines: g.lines})
	}
	if r.path == "" {
		r.top = scores.List{}.With(r.unsaved...)
		r.err = errors.New("there is no folder for settings, so name a file with -scores")
	} else {
		r.err = r.save()
	}
}

// draw draws the table, under the question.
func (r *records) draw(set setCell) {
	lines := []string{"    BEST      LINES "}
	for i, e := range r.top {
		lines = append(lines, fmt.Sprintf(" %d %8d %7d ", i+1, e.Score, e.Lines))
	}
	if r.err != nil {
		lines = append(lines, "    (not saved)     ")
	}
	drawLines(set, max(wellCols/2-10, 0), boardHeight/2+2, lines)
}

// report says what became of the scores. Call it when the terminal is closed.
func (r *records) report() {
	if r.err != nil {
		fmt.Fprintln(os.Stderr, "The high scores were not saved:", r.err)
	} else if len(r.top) > 0 {
		fmt.Println("The high scores are in", r.path)
	}
}

// usualPath returns the usual place for the file, or "" if there is none.
func usualPath() string {
	folder, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(folder, "blockfall", "best.json")
}
