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

	"example.com/blockfall/final/internal/textfile"
	"example.com/blockfall/final/rules"
)

// A parser holds what is known so far about a file.
type parser struct {
	File
	lineOf   map[string]int // where each name was seen
	rowLines []int          // where each row of the board was seen
	inBoard  bool           // the lines since "board:" have all been rows
	waited   time.Duration
}

// Read reads a game file. The name is for messages. flags holds values of
// Settings that win over the file's own. rules.New accepts the Setup it returns.
func Read(name string, r io.Reader, flags map[string]string) (File, error) {
	p := parser{lineOf: map[string]int{}}
	p.Setup.Seed = 1
	if err := textfile.Read(name, r, p.readLine); err != nil {
		return File{}, err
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
		return File{}, &textfile.Error{File: name, Line: line, Problem: wrong.Problem}
	}
	return p.File, nil
}

// readLine reads one line: a row of the board, or a name and its value.
func (p *parser) readLine(number int, line string) error {
	line = strings.TrimFunc(line, textfile.IsGap)
	name, value, named := strings.Cut(strings.ToLower(line), ":")
	name = strings.TrimFunc(name, textfile.IsGap)
	if !named {
		name, value, _ = strings.Cut(textfile.Join(name, " "), " ")
		switch {
		case name == "blockfall": // the one name that needs no colon
		case len(p.rowLines) > rules.MaxHeight && p.inBoard:
			return fmt.Errorf("the board has over %d rows, which is the greatest height", rules.MaxHeight)
		case p.inBoard && value == "":
			p.Setup.Board = append(p.Setup.Board, strings.ToUpper(line))
			p.rowLines = append(p.rowLines, number)
			return nil
		case p.inBoard:
			return fmt.Errorf("%s is neither a row (no spaces) nor \"name: value\"", textfile.Quote(line))
		default:
			return fmt.Errorf("%s is not \"name: value\", nor a row under \"board:\"", textfile.Quote(line))
		}
	}

	if first, seen := p.lineOf[name]; seen && name != "moves" {
		return fmt.Errorf("%s is already given on line %d", name, first)
	}
	p.lineOf[name] = number
	p.inBoard = name == "board"
	if name == "moves" {
		return p.readMoves(value)
	}
	return p.readValue(name, textfile.Join(value, " "))
}

// readValue reads the words that follow a name.
func (p *parser) readValue(name, value string) (err error) {
	s := &p.Setup
	switch name {
	case "blockfall":
		if value != strconv.Itoa(version) {
			return fmt.Errorf("this program reads version %d of the format, not %s", version, textfile.Quote(value))
		}
	case "lines":
		s.Lines, err = Number(value, 0, rules.MaxLines)
	case "queue":
		s.Queue = strings.ToUpper(strings.ReplaceAll(value, " ", ""))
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
				textfile.Quote(name), strings.Join(Settings, ", "))
		}
		err = Set(s, name, value)
	}
	if err != nil {
		return fmt.Errorf("%s %w, not %s", name, err, textfile.Quote(value))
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
func (p *parser) readMoves(text string) error {
	inWait := false // the word before was "wait"
	for word := range textfile.Words(text) {
		// A wait and the action after it share a Move, even across lines.
		if len(p.Moves) == 0 || p.Moves[len(p.Moves)-1].Action != 0 {
			p.addMove()
		}
		m := &p.Moves[len(p.Moves)-1]

		switch action := slices.Index(ActionNames, word); {
		case inWait:
			if err := p.readWait(m, word); err != nil {
				return err
			}
		case action >= 0:
			m.Action = rules.Action(action)
		case word != "wait":
			return fmt.Errorf("unknown move %s: use %s or wait MS", textfile.Quote(word), strings.Join(ActionNames[1:], ", "))
		}
		inWait = word == "wait"
	}
	if inWait {
		return errors.New("wait needs a number of milliseconds after it")
	}
	return nil
}

// addMove adds an empty move. A slice that grows leaves old copies behind, so a
// long one gets room for the longest file at once. Unused room costs no memory.
func (p *parser) addMove() {
	const long, longest = 1 << 16, textfile.MaxSize / len("cw ")
	if len(p.Moves) == long {
		p.Moves = append(make([]Move, 0, longest), p.Moves...)
	}
	p.Moves = append(p.Moves, Move{})
}

// readWait adds a number of milliseconds to the wait of m.
func (p *parser) readWait(m *Move, word string) error {
	ms, err := strconv.ParseUint(word, 10, 32) // too large gives the largest
	if errors.Is(err, strconv.ErrSyntax) {
		return fmt.Errorf("wait needs a whole number of milliseconds, not %s", textfile.Quote(word))
	}
	wait := time.Duration(ms) * time.Millisecond
	m.Wait += wait
	if p.waited += wait; p.waited > maxWait {
		return fmt.Errorf("the waits add up to over %v hours", maxWait.Hours())
	}
	return nil
}
