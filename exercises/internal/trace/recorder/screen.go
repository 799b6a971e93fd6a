package recorder

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// A screen keeps what a call draws. A drawing function changes no variable, so
// without it there would be nothing to show.
type screen struct {
	cells   map[[2]int]cell // by column and row
	strokes []Stroke        // since the last line
}

type cell struct {
	ch     rune
	colors string
}

// A Stroke is some characters that were drawn from left to right.
type Stroke struct {
	Col, Row int
	Text     string
}

// watch makes a parameter of the game's type setCell report to the screen.
func (s *screen) watch(v reflect.Value) {
	t := v.Type()
	if t.Kind() != reflect.Func || v.IsNil() || t.NumIn() != 5 {
		return
	}
	if t.In(0).Kind() != reflect.Int || t.In(1).Kind() != reflect.Int || t.In(2).Kind() != reflect.Int32 {
		return
	}
	set := reflect.ValueOf(v.Interface())
	s.cells = map[[2]int]cell{}
	v.Set(reflect.MakeFunc(t, func(args []reflect.Value) []reflect.Value {
		s.set(int(args[0].Int()), int(args[1].Int()), cell{rune(args[2].Int()), fmt.Sprint(args[3], args[4])})
		return set.Call(args)
	}))
}

func (s *screen) set(col, row int, c cell) {
	s.cells[[2]int{col, row}] = c
	if len(s.strokes) > 0 {
		last := &s.strokes[len(s.strokes)-1]
		if last.Row == row && last.Col+len([]rune(last.Text)) == col {
			last.Text += string(c.ch)
			return
		}
	}
	s.strokes = append(s.strokes, Stroke{col, row, string(c.ch)})
}

func (s *screen) takeStrokes() (strokes []Stroke) {
	strokes, s.strokes = s.strokes, nil
	return strokes
}

// colors returns a text that differs if any cell's colours do.
func (s *screen) colors() string { return fmt.Sprint(s.cells) }

// picture returns the rows down to the last that has something in it, or nil.
func (s *screen) picture() (rows []string) {
	const width, height = 72, 48
	var grid [][]rune
	for at, c := range s.cells {
		col, row := at[0], at[1]
		if col < 0 || col >= width || row < 0 || row >= height {
			continue
		}
		for len(grid) <= row {
			grid = append(grid, slices.Repeat([]rune{' '}, width))
		}
		grid[row][col] = max(c.ch, ' ')
	}
	for _, row := range grid {
		rows = append(rows, strings.TrimRight(string(row), " "))
	}
	return rows
}
