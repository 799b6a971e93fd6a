package main

import "fmt"

func inputs() []run {
	var runs []run
	for _, input := range []string{
		"\n", "two\n", "two + 1\n", "1 +\n", "2 ^ 8\n", "7 % 2\n", "7 +- 2\n",
		"1 / 0\n", "0 / 5\n", "5 * 0\n", "7 / 2 * 2\n", "9  -  2\n", "1 / 2.5\n", "1 + 2 *\n",
	} {
		runs = append(runs, run{Input: input})
	}
	for n := range 4 {
		runs = append(runs, run{Input: lines(1+n, calculation)}, run{Input: lines(2+2*n, anyLine)})
	}
	return runs
}

func calculation() string {
	text := fmt.Sprint(random.IntN(100) - 20)
	for range random.IntN(4) {
		text += fmt.Sprint(" ", pick("+", "-", "*", "/"), " ", pick(1, 2, 3, 7, 12, -4))
	}
	return text
}

func anyLine() string {
	mistake := pick(" -", " / 0", " x 3", " + ten", " / 0 * 2", " ++ 1 - 2", " * 1O - 1")
	return pick("", calculation(), calculation(), calculation()+mistake, calculation()+mistake)
}
