package main

const (
	lock  = "close\ncode 1234\n"
	wrong = "code 0000\n"
)

func inputs() []run {
	runs := []run{
		{Input: "open\nkey\n"},
		{Input: "code 1234\nclose\n"},
		{Input: "close\nclose\nkey\n"},
		{Input: "close\ncode 0000\ncode 1234\ncode 0000\n"},
		{Input: lock + "close\nkey\nopen\n"},
		{Input: lock + "code 1235\ncode 9234\n"},
		{Input: lock + "code 1934\ncode 1294\n"},
		{Input: lock + "code 1234\ncode 5555\ncode 1234\ncode 5555\n"},
		{Input: lock + wrong + "open\n" + wrong},
		{Input: lock + "key\ncode 5555\ncode 1234\n"},
		{Input: lock + wrong + "key\ncode 1234\n" + wrong},
		{Input: lock + wrong + wrong + "code 1234\ncode 1234\n" + wrong},
		{Input: lock + wrong + wrong + wrong + "open\nclose\n" + wrong},
		{Input: lock + wrong + wrong + wrong + "key\ncode 1234\n" + wrong},
		{Input: lock + wrong + wrong + wrong + "key\ncode 5555\ncode 1234\n" + wrong + wrong},
	}
	for n := range 6 {
		runs = append(runs, run{Input: "close\n" + lines(7+n, event)})
	}
	return runs
}

func event() string {
	code := "code " + pick("1234", "0000", "0042", "4321")
	return pick("open", "close", "close", "key", code, code, code, code, code)
}
