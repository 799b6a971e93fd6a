package course

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strconv"
	"strings"

	"example.com/blockfall/exercises/course/source"
)

// Program is the kind of exercise that starts from an empty folder, and is
// checked by what it prints.
const Program = "program"

// CasesFile is where a program exercise stores the cases that are not in its task.
const CasesFile = "_cases/cases.json"

// A Case is one run of a program: what it is given, and what it must do.
type Case struct {
	Args  []string     `json:"args,omitempty"`
	Input string       `json:"input,omitempty"`
	Files source.Files `json:"files,omitempty"` // in its folder, at the start

	Output  string       `json:"output,omitempty"`
	Late    string       `json:"late,omitempty"`   // an output that is right too, if the computer has paused
	Errors  string       `json:"errors,omitempty"` // lines that its error output must hold
	Status  int          `json:"status,omitempty"`
	Written source.Files `json:"written,omitempty"` // the files that it makes or changes
}

// Size returns how much there is to read in what the program is given.
func (c Case) Size() int {
	size := len(strings.Join(c.Args, " ")) + len(c.Input)
	for _, text := range c.Files {
		size += len(text)
	}
	return size
}

// Generator returns the code that makes up the inputs of a program's cases.
func (it *Item) Generator() (source.Files, error) {
	return readGo(it.course.Exercises, it.stored("_cases"))
}

func (it *Item) programContent() (*Content, error) {
	text, err := source.ReadText(it.course.Exercises, it.stored("check.txt"))
	if err != nil {
		return nil, err
	}
	c := &Content{}
	if c.Rules, err = parseRules(text); err != nil {
		return nil, err
	}
	if c.Examples, err = parseExamples(it.Text); err != nil {
		return nil, fmt.Errorf("README.md: %w", err)
	}
	if c.Solution, err = it.wholeFiles("_solution"); err != nil {
		return nil, err
	}
	if c.Driver, err = it.wholeFiles("_driver"); err != nil {
		return nil, err
	}
	if text, err = source.ReadText(it.course.Exercises, it.stored(CasesFile)); err != nil {
		return nil, err
	}
	if err := json.Unmarshal([]byte(text), &c.Cases); err != nil {
		return nil, fmt.Errorf("%s: %w", CasesFile, err)
	}
	return c, nil
}

// wholeFiles returns the Go files in one of the exercise's folders, which need not be there.
func (it *Item) wholeFiles(folder string) (source.Files, error) {
	files, err := readGo(it.course.Exercises, it.stored(folder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return files.MovedTo(it.Folder), err
}

var (
	// examplePart matches a heading, a line that gives a value, or a fence with the line before it.
	examplePart = regexp.MustCompile("(?m)^(#+ .*)|^(Arguments|Exit status): *(.*)|^(.*)\n+```.*\n((?s:.*?))^```")
	fileLabel   = regexp.MustCompile("^File `([\\w-][\\w.-]*)`( afterwards)?:$")
)

// parseExamples reads the sections of a task whose headings start with "### Example".
func parseExamples(task string) ([]Case, error) {
	var examples []Case
	inExample := false
	for _, m := range examplePart.FindAllStringSubmatch(task, -1) {
		if heading := m[1]; heading != "" {
			if inExample = strings.HasPrefix(heading, "### Example"); inExample {
				examples = append(examples, Case{Files: source.Files{}, Written: source.Files{}})
			}
			continue
		}
		if !inExample {
			continue
		}
		label, value := m[4], m[5]
		if m[2] != "" {
			label, value = m[2]+":", m[3]
		}
		if err := examples[len(examples)-1].set(strings.TrimSpace(label), value); err != nil {
			return nil, fmt.Errorf("example %d: %w", len(examples), err)
		}
	}
	if len(examples) == 0 {
		return nil, errors.New(`want a section "### Example 1"`)
	}
	return examples, nil
}

// set fills in the part of an example that has this label.
func (c *Case) set(label, value string) (err error) {
	file := fileLabel.FindStringSubmatch(label)
	switch {
	case label == "Arguments:":
		c.Args = strings.Fields(strings.ReplaceAll(value, "`", ""))
	case label == "Input:":
		c.Input = value
	case label == "Output:":
		c.Output = value
	case label == "Error output:":
		c.Errors = value
	case label == "Exit status:":
		if c.Status, err = strconv.Atoi(strings.TrimSpace(value)); err != nil {
			return fmt.Errorf("the exit status must be a number, not %q", value)
		}
	case file == nil:
		return fmt.Errorf("a block needs a label such as \"Input:\" or \"Output:\", not %q", label)
	case file[2] == "":
		c.Files[file[1]] = value
	default:
		c.Written[file[1]] = value
	}
	return nil
}
