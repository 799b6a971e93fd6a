package course

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"example.com/blockfall/exercises/course/source"
)

// Rules is what an exercise's check.txt says.
type Rules struct {
	Fails      []string // texts that the starter's verdict holds
	Supersedes []string // the step's tests and test files that are left out
	Only       []string // if any, the only files that are taken from the learner
	Limit      time.Duration
	Wrong      []Change // wrong answers, as changes to the model answer
	Bugs       []Change // wrong games that the learner's test must reject
}

// A Change turns a right program into a wrong one.
type Change struct {
	Description string
	body        string
	line        int
}

// DefaultLimit is how long tests may run, unless check.txt gives "seconds".
const DefaultLimit = 10 * time.Second

func parseRules(text string) (Rules, error) {
	r := Rules{Limit: DefaultLimit}
	var change *Change
	for i, line := range strings.Split(text, "\n") {
		if change != nil && !strings.HasPrefix(line, "==") {
			change.body += line + "\n"
			continue
		}
		if line = strings.TrimSpace(line); line == "" || strings.HasPrefix(line, "//") {
			continue
		}
		key, value, _ := strings.Cut(line, ":")
		if value = strings.TrimSpace(value); value == "" && key != "supersedes" {
			return r, fmt.Errorf("check.txt:%d: want a word, a colon and a value, got %q", i+1, line)
		}
		words := strings.Fields(strings.ReplaceAll(value, ",", " "))
		switch strings.ToLower(strings.Join(strings.Fields(key), "")) {
		case "fails":
			r.Fails = append(r.Fails, value)
		case "supersedes":
			r.Supersedes = append(r.Supersedes, words...)
		case "only":
			r.Only = append(r.Only, words...)
		case "seconds":
			n, err := strconv.Atoi(value)
			if err != nil || n < 1 || n > 600 {
				return r, fmt.Errorf("check.txt:%d: seconds must be a number from 1 to 600", i+1)
			}
			r.Limit = time.Duration(n) * time.Second
		case "==wrong":
			r.Wrong = append(r.Wrong, Change{Description: value, line: i + 1})
			change = &r.Wrong[len(r.Wrong)-1]
		case "==bug":
			r.Bugs = append(r.Bugs, Change{Description: value, line: i + 1})
			change = &r.Bugs[len(r.Bugs)-1]
		default:
			return r, fmt.Errorf("check.txt:%d: %q is not fails, supersedes, only, seconds, == wrong or == bug", i+1, key)
		}
	}
	return r, nil
}

// namesAFile matches a change in the form that Substitute takes.
var namesAFile = regexp.MustCompile(`(?m)^\s*[\w/]+\.go\s`)

// Apply returns files with the change made.
func (c Change) Apply(files source.Files) (changed source.Files, err error) {
	if !namesAFile.MatchString(c.body) {
		name := "main.go" // for what the change adds
		if len(files.Code()) == 0 && len(files) > 0 {
			name = files.Names()[0]
		}
		changed, err = files.Overlay(source.Files{name: "package main\n\n" + c.body})
	} else if changed, err = files.Substitute(c.body); err == nil {
		changed, err = changed.Tidied(files, nil)
	}
	if err != nil {
		return nil, fmt.Errorf("check.txt:%d: %w", c.line, err)
	}
	return changed, nil
}
