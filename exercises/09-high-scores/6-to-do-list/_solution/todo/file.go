package todo

import (
	"errors"
	"fmt"
	"os"
	"strings"
)

// How a line of the file starts.
const (
	openMark = "[ ] "
	doneMark = "[x] "
)

// A DamagedError says which line of a file is not a task.
type DamagedError struct {
	Line int
}

func (e *DamagedError) Error() string {
	return fmt.Sprintf("line %d is damaged", e.Line)
}

// Line returns the task as it is written in the file.
func (t Task) Line() string {
	if t.Done {
		return doneMark + t.Text
	}
	return openMark + t.Text
}

// Load reads the list in a file. If there is no such file, the list is empty.
func Load(path string) (List, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, os.ErrNotExist) {
		return List{}, nil
	}
	if err != nil {
		return List{}, err
	}
	return parse(string(data))
}

func parse(text string) (List, error) {
	var list List
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSuffix(line, "\r") // which an editor on Windows adds
		switch {
		case line == "": // such as the one after the last line end
		case strings.HasPrefix(line, openMark):
			list.Tasks = append(list.Tasks, Task{Text: line[len(openMark):]})
		case strings.HasPrefix(line, doneMark):
			list.Tasks = append(list.Tasks, Task{Text: line[len(doneMark):], Done: true})
		default:
			return List{}, &DamagedError{Line: i + 1}
		}
	}
	return list, nil
}

// Save writes the list to a file. If it fails, the old file is still whole.
func (l *List) Save(path string) error {
	text := ""
	for _, task := range l.Tasks {
		text += task.Line() + "\n"
	}
	err := os.WriteFile(path+".new", []byte(text), 0o666)
	if err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
