package main

import "strings"

func inputs() []run {
	runs := []run{
		{},
		{Args: []string{"list"}},
		{Args: []string{"add"}},
		todo("add run", ""),
		{Args: []string{"done"}},
		todo("sort", "[ ] run\n"),
		todo("done 1 2", "[ ] run\n[ ] eat\n"),
		todo("done 0", "[ ] run\n"),
		{Args: []string{"done", "-1"}},
		todo("done 2", "[ ] run\n"),
		todo("clean 1", "[x] run\n[x] eat\n"),
		todo("done 1st", "[ ] run\n"),
		todo("clean", "[x] run\n"),
		todo("done 1", "[ ] run\n[?] tick a [ ] box\nx\n"),
		todo("list", "[ ] run\n[x]eat\n"),
		todo("add swim", "[ ]\n[x] eat\n"),
		todo("clean", "[x] run\n[x] eat\n[ ] fix the [x] key\n[x] call Ann\n[ ] x-ray  [left]\n"),
		todo("done 1", "[x] draw a [ ] box\n"),
		todo("done 10", strings.Repeat("[ ] run\n", 10)),
	}
	return append(runs,
		todo("list", lines(4, task)),
		todo("add pay the 5% tax", lines(5, task)+"[ ] pay the 5% tax"))
}

func todo(command, file string) run {
	return run{Args: strings.Fields(command), Files: map[string]string{"todo.txt": file}}
}

func task() string {
	return pick("[ ] ", "[x] ") + pick("buy milk", "call Ann", "run", "read 2 pages", "visit the café")
}
