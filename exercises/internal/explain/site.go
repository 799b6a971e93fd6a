package explain

import (
	"go/scanner"
	"go/token"
	"iter"
	"regexp"
	"strings"

	"example.com/blockfall/exercises/course/source"
)

// A site is an error, with the code around it. That code may not parse, so
// this file goes by its tokens and lines.
type site struct {
	Error
	files source.Files
	code  string   // the error's file, blanked
	found []string // what the rule's regular expressions have found
}

// Line returns a line of text, counting from 1, or "" if there is none.
func Line(text string, n int) string {
	lines := strings.Split(text, "\n")
	if n < 1 || n > len(lines) {
		return ""
	}
	return lines[n-1]
}

func position(text string, offset int) (line, column int) {
	before := text[:offset]
	return 1 + strings.Count(before, "\n"), offset - strings.LastIndex(before, "\n")
}

// A word is one token of Go.
type word struct {
	offset int
	kind   token.Token
	text   string // of a name, a literal or a comment
}

func scan(text string) iter.Seq[word] {
	return func(yield func(word) bool) {
		var s scanner.Scanner
		file := token.NewFileSet().AddFile("", -1, len(text))
		s.Init(file, []byte(text), nil, scanner.ScanComments)
		for {
			pos, kind, literal := s.Scan()
			if kind == token.EOF || !yield(word{file.Offset(pos), kind, literal}) {
				return
			}
		}
	}
}

// blanked returns code with spaces in the place of its comments, and of what
// stands between quotes. Everything else keeps its line and column.
func blanked(code string) string {
	out := []byte(code)
	for w := range scan(code) {
		from, to := w.offset, w.offset+len(w.text)
		switch w.kind {
		case token.STRING, token.CHAR:
			from, to = from+1, to-1
		case token.COMMENT:
		default:
			continue
		}
		for i := from; i < to; i++ {
			if out[i] != '\n' {
				out[i] = ' '
			}
		}
	}
	return string(out)
}

// rest returns the error's line from its column on.
func (s *site) rest() string {
	line := Line(s.code, s.Line)
	return line[min(max(s.Column-1, 0), len(line)):]
}

// followedBy is the condition that the code at the error's column matches pattern.
func followedBy(pattern string) func(*site) ([]string, bool) {
	return func(s *site) ([]string, bool) {
		m := regexp.MustCompile(`^(?:` + pattern + `)`).FindStringSubmatch(s.rest())
		if m == nil {
			return nil, false
		}
		return m[1:], true
	}
}

// nearby is the condition that the error's line, or one of the two lines of code
// above it, matches pattern. Go often reads on for a while before it gives up.
func nearby(pattern string) func(*site) ([]string, bool) {
	return func(s *site) ([]string, bool) {
		slip := regexp.MustCompile(pattern)
		for n, left := s.Line, 3; n > 0 && left > 0; n-- {
			line := Line(s.code, n)
			if m := slip.FindStringSubmatch(line); m != nil {
				if n != s.Line {
					s.Line, s.Column = n, len(strings.TrimRight(line, " \t"))
				}
				return m[1:], true
			}
			if strings.TrimSpace(line) != "" {
				left--
			}
		}
		return nil, false
	}
}

// halving matches what follows a // that was meant to divide.
var halving = regexp.MustCompile(`^// ?(\d+ *($|[-+*/,;){}\]<>=])|[a-z]+[A-Z]\w* *($|[-+*/,;){}\]<>=]))`)

// floorDivision is the condition that a comment on the error's line looks like a division.
func floorDivision(s *site) ([]string, bool) {
	return nil, dividesByComment(Line(s.files[s.File], s.Line))
}

func dividesByComment(line string) bool {
	last := token.ILLEGAL
	for w := range scan(line) {
		if w.kind == token.COMMENT {
			afterValue := last == token.IDENT || last == token.INT || last == token.RPAREN || last == token.RBRACK
			return afterValue && halving.MatchString(w.text)
		}
		last = w.kind
	}
	return false
}

var inSingleQuotes = regexp.MustCompile(`^'(([A-Za-z]\w*)(?:\.\w+)*)'`)

// quotesName finds what stands in single quotes in a function, if the code has that name too.
func quotesName(s *site) ([]string, bool) {
	line := Line(s.files[s.File], s.Line)
	m := inSingleQuotes.FindStringSubmatch(line[min(max(s.Column-1, 0), len(line)):])
	if m == nil || s.heading() == "" {
		return nil, false
	}
	for _, text := range s.files.Code() {
		for w := range scan(text) {
			if w.kind == token.IDENT && w.text == m[2] {
				return m[1:2], true
			}
		}
	}
	return nil, false
}

// openBracket is the condition that the error's line has more ( than ), or more [ than ].
func openBracket(s *site) ([]string, bool) {
	line := Line(s.code, s.Line)
	if strings.HasSuffix(strings.TrimSpace(line), ",") {
		return nil, false
	}
	for _, pair := range [][]string{{"(", ")"}, {"[", "]"}} {
		if strings.Count(line, pair[0]) > strings.Count(line, pair[1]) && strings.Count(s.code, pair[0]) > strings.Count(s.code, pair[1]) {
			return pair, true
		}
	}
	return nil, false
}

// openCall is the condition that the error's file has more ( than ), and its braces pair up.
func openCall(s *site) ([]string, bool) {
	return nil, strings.Count(s.code, "(") > strings.Count(s.code, ")") && open(s.code) == 0
}

// spareBracket is the condition that the error's line and its file have more ) than (.
func spareBracket(s *site) ([]string, bool) {
	spare := func(code string) bool { return strings.Count(code, ")") > strings.Count(code, "(") }
	return nil, spare(Line(s.code, s.Line)) && spare(s.code)
}

// namesStruct is isStruct for code that does not parse.
func namesStruct(s *site) ([]string, bool) {
	declaration := regexp.MustCompile(`(?m)^type +` + s.found[0] + ` +struct\b`)
	for _, text := range s.files {
		if declaration.MatchString(text) {
			return nil, true
		}
	}
	return nil, false
}

var statement = regexp.MustCompile(`^\s*(?:if|for|switch|select|go|defer|return)\b`)

// notAStatement is the condition that the error's line does not start with the keyword of a statement.
func notAStatement(s *site) ([]string, bool) {
	return nil, !statement.MatchString(Line(s.code, s.Line))
}

// heading returns the first line of the last function to start above the error.
func (s *site) heading() string {
	for n := s.Line; n > 0; n-- {
		if line := Line(s.code, n); strings.HasPrefix(line, "func ") {
			return line
		}
	}
	return ""
}

// inBoardMethod is the condition that the error is in a method of the game's board.
func inBoardMethod(s *site) ([]string, bool) {
	return nil, strings.HasPrefix(s.heading(), "func (b *board)")
}

// inDrawBoard is the condition that the error is in drawBoard.
func inDrawBoard(s *site) ([]string, bool) {
	return nil, strings.HasPrefix(s.heading(), "func drawBoard(")
}

// aboutCells is the condition that the error is in a function whose work is to read the game's board.
func aboutCells(s *site) ([]string, bool) {
	_, inMethod := inBoardMethod(s)
	_, inDrawing := inDrawBoard(s)
	_, ok := hasEmpty(s)
	return nil, ok && (inMethod || inDrawing)
}

var severalResults = regexp.MustCompile(`\) *\([^()]*,[^()]*\) *\{\s*$`)

// hasSeveralResults is the condition that the error is in a function that returns more than one value.
func hasSeveralResults(s *site) ([]string, bool) {
	return nil, severalResults.MatchString(s.heading())
}
