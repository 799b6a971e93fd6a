// Todo keeps a list of tasks in the file todo.txt.
//
// Its commands are list, add WORDS, done NUMBER and clean.
package main

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"example.com/blockfall/9.6-to-do-list/todo"
)

const file = "todo.txt"

var errBadCommand = errors.New("bad command")

func main() {
	err := run(os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(status(err))
	}
}

// status returns the exit status for an error.
func status(err error) int {
	var damaged *todo.DamagedError
	switch {
	case errors.As(err, &damaged):
		return 3
	case errors.Is(err, errBadCommand):
		return 2
	default:
		return 1
	}
}

func run(args []string) error {
	list, err := todo.Load(file)
	if err != nil {
		return err
	}
	if len(args) == 1 && args[0] == "list" {
		show(list)
		return nil
	}
	err = change(&list, args)
	if err != nil {
		return err
	}
	err = list.Save(file)
	if err != nil {
		return err
	}
	show(list)
	return nil
}

// change carries out a command that changes the list.
func change(list *todo.List, args []string) error {
	switch {
	case len(args) > 1 && args[0] == "add":
		list.Add(strings.Join(args[1:], " "))
	case len(args) == 2 && args[0] == "done":
		number, err := strconv.Atoi(args[1])
		if err != nil {
			return todo.ErrNoTask
		}
		return list.Finish(number)
	case len(args) == 1 && args[0] == "clean":
		list.Clean()
	default:
		return errBadCommand
	}
	return nil
}

func show(list todo.List) {
	if len(list.Tasks) == 0 {
		fmt.Println("nothing to do")
	}
	for i, task := range list.Tasks {
		fmt.Println(i+1, task.Line())
	}
}
