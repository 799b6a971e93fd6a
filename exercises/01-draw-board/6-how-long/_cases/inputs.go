package main

import "fmt"

func inputs() []run {
	var runs []run
	for _, input := range []string{"", "0\n", "59\n", "60\n", "-1\n", "2.5\n", "\n7\n", "3599\n", "3600\n", "86399\n", "86400\n", "86405\n", "260400\n", "-x\n", "5 min\n"} {
		runs = append(runs, run{Input: input})
	}
	for _, n := range []int{2, 3, 5, 8, 10} {
		runs = append(runs, run{Input: lines(n, line)})
	}
	return runs
}

func line() string {
	if random.IntN(5) == 0 {
		return pick("ten", "5s", "-90", "1:30")
	}
	return fmt.Sprint(random.IntN(pick(100, 4000, 90000, 400000, 99000000)))
}
