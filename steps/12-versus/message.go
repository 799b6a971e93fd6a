package main

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// A message is one line that a game sends to the other.
type message struct {
	kind string // "well", "garbage", "lost" or "again"
	well board  // for "well": what the sender's well looks like
	rows int    // for "garbage": how many rows
}

// String returns the line, without its end.
func (m message) String() string {
	switch m.kind {
	case "well":
		var cells strings.Builder
		for _, row := range m.well {
			for _, cell := range row {
				cells.WriteRune(cmp.Or(cell, '.'))
			}
		}
		return "well " + cells.String()
	case "garbage":
		return fmt.Sprint("garbage ", m.rows)
	}
	return m.kind
}

// errNonsense does not quote the line, which may be anything at all.
var errNonsense = errors.New("the other game sent something that this one does not understand")

// parseWell makes a board from its cells, row after row.
func parseWell(cells string) (board, error) {
	var b board
	if len(cells) != boardWidth*boardHeight {
		return board{}, errNonsense
	}
	for i, ch := range cells {
		if ch == garbage || strings.ContainsRune(kinds, ch) {
			b[i/boardWidth][i%boardWidth] = ch
		} else if ch != '.' {
			return board{}, errNonsense
		}
	}
	return b, nil
}

// parse makes a message from a line, if the protocol allows that line.
func parse(line string) (message, error) {
	if line == "lost" || line == "again" {
		return message{kind: line}, nil
	}
	kind, rest, _ := strings.Cut(line, " ")
	switch kind {
	case "well":
		well, err := parseWell(rest)
		if err == nil {
			return message{kind: kind, well: well}, nil
		}
	case "garbage":
		rows, err := strconv.Atoi(rest)
		if err == nil && rows >= 1 && rows <= 4 {
			return message{kind: kind, rows: rows}, nil
		}
	}
	return message{}, errNonsense
}
