package main

import "fmt"

const top = "GET /scores\n"

func inputs() []run {
	runs := []run{
		{Input: top},
		{Input: "GET /scores/bo\nGET /scores/bo\n" + top},
		{Input: "POST /scores/bo\n" + top},
		{Input: "POST /scores/bo?points=-1\n" + top},
		{Input: "POST /scores/bo?points=5\nPOST /scores/bo?points=-1\nPOST /scores/bo\n" + top},
		{Input: "POST /scores/ann?points=5\nPOST /scores/al?points=5\nPOST /scores/ava?points=5\nPOST /scores/abe?points=5\n" + top},
		{Input: "POST /scores/bo?points=0\nGET /scores/bo\n" + top},
		{Input: "POST /scores/bo?points=9\nPOST /scores/bo?points=10\n" + top},
		{Input: "POST /scores/li?points=5\nPOST /scores/zoe?points=5\nPOST /scores/bo?points=5\n" + top},
		{Input: "POST /scores/li?points=1\nPOST /scores/zoe?points=4\nPOST /scores/bo?points=2\nPOST /scores/ann?points=3\n" + top + "GET /scores/li\n"},
		{Input: "POST /scores/bo?points=1\n" + top + top + "POST /scores/li?points=2\n" + top + "POST /scores/bo?points=3\n" + top},
	}
	for n := range 3 {
		runs = append(runs, run{Input: lines(6+3*n, request) + top})
	}
	return runs
}

func request() string {
	name := pick("ann", "bo", "li", "tom", "zoe")
	post := fmt.Sprintf("POST /scores/%s?points=%s", name, pick("0", "40", "40", "100", "900", "1200", "2.5"))
	return pick(post, post, post, "GET /scores/"+name)
}
