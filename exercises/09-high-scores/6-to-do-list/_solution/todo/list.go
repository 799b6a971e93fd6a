// Package todo keeps a list of tasks in a text file.
package todo

import "errors"

// ErrNoTask means that no task has the number that was given.
var ErrNoTask = errors.New("no such task")

// A Task is one thing to do.
type Task struct {
	Text string
	Done bool
}

// A List holds tasks, with the oldest first.
type List struct {
	Tasks []Task
}

// Add puts a new task at the end.
func (l *List) Add(text string) {
	l.Tasks = append(l.Tasks, Task{Text: text})
}

// Finish marks a task as done. The first task is number 1.
func (l *List) Finish(number int) error {
	if number < 1 || number > len(l.Tasks) {
		return ErrNoTask
	}
	l.Tasks[number-1].Done = true
	return nil
}

// Clean removes the tasks that are done.
func (l *List) Clean() {
	var left []Task
	for _, task := range l.Tasks {
		if !task.Done {
			left = append(left, task)
		}
	}
	l.Tasks = left
}
