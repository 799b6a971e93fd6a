package gamefile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/blockfall/final/rules"
)

// An Error is a mistake in a file.
type Error struct {
	File    string
	Line    int
	Problem string
}

func (e *Error) Error() string {
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Problem)
}

// A parser holds what is known so far about a file.
type parser struct {
	File
	line     int            // the number of the line being read
	lineOf   map[string]int // where each name was seen
	rowLines []int          // where each row of the board was seen
	inBoard  bool           // the lines since "board:" have all been rows
	waited   time.Duration
}

// Read reads a game file. The name is for messages. flags holds values of
// Settings that win over the file's own. rules.New accepts the Setup it returns.
func Read(name string, r io.Reader, flags map[string]string) (File, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxSize+1))
	if err != nil {
		return File{}, err
	}
	if len(data) > maxSize {
		return File{}, fmt.Errorf("%s is over 16 MiB, too large for a game file", name)
	}

	p := parser{lineOf: map[string]int{}}
	p.Setup.Seed = 1
	for line := range strings.Lines(decode(data)) {
		p.line++
		if err := p.readLine(line); err != nil {
			return File{}, &Error{name, p.line, err.Error()}
		}
	}
	for setting, value := range flags {
		if err := Set(&p.Setup, setting, value); err != nil {
			return File{}, fmt.Errorf("-%s %w", setting, err)
		}
	}

	// The lines may come in any order, so only now can they be checked together.
	var wrong *rules.SetupError
	if _, err := rules.New(p.Setup); errors.As(err, &wrong) {
		line := p.lineOf[wrong.Field]
		if wrong.Field == "board" {
			line = p.rowLines[wrong.Row-1]
		}
		return File{}, &Error{name, line, wrong.Problem}
	}
	return p.File, nil
}

// readLine reads one line: a row of the board, or a name and its value.
func (p *parser) readLine(line string) error {
	line, _, _ = strings.Cut(line, "//")
	line = strings.TrimFunc(line, isGap)
	if line == "" {
		return nil
	}
	name, value, named := strings.Cut(strings.ToLower(line), ":")
	name = strings.TrimFunc(name, isGap)
	words := strings.FieldsFunc(value, isGap)
	if !named {
		words = strings.FieldsFunc(name, isGap)
		switch {
		case words[0] == "blockfall":
			name, words = words[0], words[1:]
		case p.inBoard && len(words) == 1:
			p.Setup.Board = append(p.Setup.Board, strings.ToUpper(line))
			p.rowLines = append(p.rowLines, p.line)
			return nil
		case p.inBoard:
			return fmt.Errorf("%s is neither a row (no spaces) nor \"name: value\"", quote(line))
		default:
			return fmt.Errorf("%s is not \"name: value\", nor a row under \"board:\"", quote(line))
		}
	}

	if first, seen := p.lineOf[name]; seen && name != "moves" {
		return fmt.Errorf("%s is already given on line %d", name, first)
	}
	p.lineOf[name] = p.line
	p.inBoard = name == "board"
	return p.readValue(name, words)
}

// readValue reads the words that follow a name.
func (p *parser) readValue(name string, words []string) (err error) {
	value := strings.Join(words, " ")
	s := &p.Setup
	switch name {
	case "moves":
		return p.readMoves(words)
	case "blockfall":
		if value != strconv.Itoa(version) {
			return fmt.Errorf("this program reads version %d of the format, not %s", version, quote(value))
		}
	case "lines":
		s.Lines, err = Number(value, 0, rules.MaxLines)
	case "queue":
		s.Queue = strings.ToUpper(strings.Join(words, ""))
		if strings.Trim(s.Queue, "IJLOSTZ") != "" {
			err = errors.New("must be letters out of IJLOSTZ")
		}
	case "hold":
		if value != "" {
			s.Hold, err = readKind(value)
		}
	case "piece":
		letter, turn, _ := strings.Cut(value, " ")
		var badKind, badTurn error
		s.Piece, badKind = readKind(letter)
		s.Turn, badTurn = Number(cmp.Or(turn, "0"), 0, 3)
		if badKind != nil || badTurn != nil {
			err = errors.New("must be one of IJLOSTZ and then a turn from 0 to 3")
		}
	case "board":
		if value != "" {
			return errors.New("the rows go on the lines under \"board:\"")
		}
	default:
		if !slices.Contains(Settings, name) {
			return fmt.Errorf("unknown name %s: use %s, lines, queue, hold, piece, board or moves",
				quote(name), strings.Join(Settings, ", "))
		}
		err = Set(s, name, value)
	}
	if err != nil {
		return fmt.Errorf("%s %w, not %s", name, err, quote(value))
	}
	return nil
}

// readKind reads the letter of a piece.
func readKind(word string) (rules.Kind, error) {
	letter := strings.ToUpper(word)
	if len(letter) != 1 || !rules.Kind(letter[0]).IsPiece() {
		return rules.Empty, errors.New("must be one of IJLOSTZ")
	}
	return rules.Kind(letter[0]), nil
}

// readMoves reads the words of a moves line.
func (p *parser) readMoves(words []string) error {
	for i := 0; i < len(words); i++ {
		// A wait and the action after it share a Move, even across lines.
		if len(p.Moves) == 0 || p.Moves[len(p.Moves)-1].Action != 0 {
			p.Moves = append(p.Moves, Move{})
		}
		m := &p.Moves[len(p.Moves)-1]

		if action := slices.Index(actionNames, words[i]); action >= 0 {
			m.Action = rules.Action(action)
			continue
		}
		if words[i] != "wait" {
			return fmt.Errorf("unknown move %s: use %s or wait MS", quote(words[i]), strings.Join(actionNames[1:], ", "))
		}
		i++
		if i == len(words) {
			return errors.New("wait needs a number of milliseconds after it")
		}
		ms, err := strconv.ParseUint(words[i], 10, 32) // too large gives the largest
		if errors.Is(err, strconv.ErrSyntax) {
			return fmt.Errorf("wait needs a whole number of milliseconds, not %s", quote(words[i]))
		}
		wait := time.Duration(ms) * time.Millisecond
		m.Wait += wait
		if p.waited += wait; p.waited > maxWait {
			return errors.New("the waits add up to over 24 hours")
		}
	}
	return nil
}
