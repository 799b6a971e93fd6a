package main

import "fmt"

// The size of the sheet, in cells.
const (
	width  = 12
	height = 5
)

// A drawing is a sheet of paper, with a pen on it or above it.
type drawing struct {
	marked  [height][width]bool
	x, y    int  // where the pen is
	pressed bool // the pen is on the paper
}

func (d *drawing) press() {
	d.pressed = true
	d.marked[d.y][d.x] = true
}

func (d *drawing) lift() {
	d.pressed = false
}

// move takes steps in the direction dx, dy. It stops at the edge of the sheet.
func (d *drawing) move(dx, dy, steps int) {
	for range steps {
		x, y := d.x+dx, d.y+dy
		if x < 0 || x >= width || y < 0 || y >= height {
			return
		}
		d.x, d.y = x, y
		if d.pressed {
			d.marked[y][x] = true
		}
	}
}

func (d *drawing) show() {
	for y := range height {
		for x := range width {
			switch {
			case x == d.x && y == d.y:
				fmt.Print("@")
			case d.marked[y][x]:
				fmt.Print("#")
			default:
				fmt.Print(".")
			}
		}
		fmt.Println()
	}
}
