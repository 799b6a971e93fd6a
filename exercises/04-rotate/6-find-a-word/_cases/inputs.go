package main

import "strings"

func inputs() []run {
	runs := []run{
		{},
		{Args: []string{"cat", "a.txt"}},
		{Args: []string{"cat", "a.txt", "b.txt"}, Files: map[string]string{"a.txt": "cat\n"}},
		find("cat", "dog\n"),
		find("cat", "ca\n"),
		find("cat", "  a  cat\nmy  cat\n"),
		find("cat", "dog\ncat"),
		find("cat", "cat\ndog\ncat\n"),
		find("cat", strings.Repeat("dog\n", 9)+"cat\n"),
		find("cat", "café cat\n"),
		find("c.t", "cat\nc.t\n"),
		find("cat", "cat\n", "dog\n"),
		find("cat", "", "cat\n"),
	}
	for n := range 8 {
		texts := []string{lines(1+n/2, sentence)}
		for range n % 3 {
			texts = append(texts, lines(2, sentence))
		}
		runs = append(runs, find(pick("cat", "The", "AT", "sun"), texts...))
	}
	return runs
}

// find searches a file for each text. Their names are not in the order of the alphabet.
func find(word string, texts ...string) run {
	r := run{Args: []string{word}, Files: map[string]string{}}
	for i, text := range texts {
		name := []string{"b.txt", "a.txt", "c.txt"}[i]
		r.Args = append(r.Args, name)
		r.Files[name] = text
	}
	return r
}

func sentence() string {
	var words []string
	for range random.IntN(5) {
		words = append(words, pick("the", "The", "cat", "CAT", "scatter", "sat", "Sunday", "other", "50%"))
	}
	return strings.Join(words, " ")
}
