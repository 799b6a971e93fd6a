package main

import (
	"fmt"
	"strings"
)

func inputs() []run {
	runs := []run{
		{Input: "1\n"},
		report("list", "1"),
		report("summary", "[1,"),
		report("summary", ""),
		report("paths", "7"),
		report("paths", "null"),
		report("paths", "[25000000, 0.125]"),
		report("summary", "[]"),
		report("summary", "25000000"),
		report("summary", `["red", "null", {}, "red fox"]`),
		report("summary", "[-4, -4]"),
		report("summary", `[0, 9, 10, false, "", "a"]`),
		report("paths", "[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]"),
		report("paths", `[[], {}, [false], ""]`),
		report("paths", "{\n  \"z\": 1,\n  \"m\": 2,\n  \"a\": 3\n}"),
	}
	for n := 2; n < 8; n++ {
		runs = append(runs, report([]string{"paths", "summary"}[n%2], container(1+n/3)))
	}
	return runs
}

func report(name, input string) run { return run{Args: []string{name}, Input: input + "\n"} }

// container returns a list or an object, with at most depth levels.
func container(depth int) string {
	keys := []string{"x", "name", "age", "tags"}
	isList := pick(true, false)
	var items []string
	for _, i := range random.Perm(len(keys))[:2+random.IntN(2)] {
		item := pick("0", "12", "-3", "2.5", "100", `"owl"`, `"red fox"`, `"ant"`, "true", "null")
		if depth > 1 && random.IntN(3) > 0 {
			item = container(depth - 1)
		}
		if !isList {
			item = fmt.Sprintf("%q: %s", keys[i], item)
		}
		items = append(items, item)
	}
	if isList {
		return "[" + strings.Join(items, ", ") + "]"
	}
	return "{" + strings.Join(items, ", ") + "}"
}
