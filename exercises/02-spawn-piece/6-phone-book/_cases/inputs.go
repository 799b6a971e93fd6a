package main

var names = []string{"zoe", "ann", "tom", "bo", "anna", "li"}

func inputs() []run {
	runs := []run{
		{Input: "remove bo\n"},
		{Input: "add bo 1\nadd bo 1\n"},
		{Input: "lists\n"},
		{Input: "add bo 1\nadd bo 2\nremove bo\nlist\n"},
		{Input: "add bo 1\nremove bo\nadd bo 2\nlist\n"},
		{Input: "add ann 1\nadd anna 2\nadd bo 3\nremove ann\nlist\n"},
		{Input: "add amy 1\nadd anna 2\nadd al 3\nadd ann 4\nlist\n"},
		{Input: "add anna 1\nfind ann\nlist\n"},
		{Input: "add zoe 1\nadd li 2\nadd tom 3\nadd ann 4\nlist\n"},
	}
	for n := range 10 {
		runs = append(runs, run{Input: lines(3+n, command) + "list\n"})
	}
	return runs
}

func command() string {
	name := pick(names...)
	add := "add " + name + " " + pick("0123", "555", "+4930", "12-34", "007")
	return pick(add, add, add, add, "find "+name, "remove "+name, pick("list", "help", "address "+name))
}
