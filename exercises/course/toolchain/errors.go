package toolchain

import (
	"cmp"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// A Message is one error from the compiler, or what a test has said at one place.
type Message struct {
	File string // its name in Job.Files, if it has one
	Line int
	Text string // a compiler's starts with the place, and has the paths of Job.Path
}

// A CompileError is the compiler's messages, in order.
type CompileError []Message

func (e CompileError) Error() string {
	var texts []string
	for _, m := range e {
		texts = append(texts, m.Text)
	}
	return strings.Join(texts, "\n")
}

var (
	// scratchFile matches the path of one of a job's files, and gives its name.
	scratchFile = regexp.MustCompile(`(?:\./)?` + Scratch + `[/\\]([^:\n"]+?\.go)\b`)
	// scratchPackage matches the long name that the compiler may give one of a job's packages, and gives its short name.
	scratchPackage = regexp.MustCompile(`"[^"\s]*/` + Scratch + `/(?:\w+/)*(\w+)"\.`)
	// message gives the whole of a message with its indented lines, its file and its line.
	message = regexp.MustCompile(`(?m)^\t?((?:\./)?` + Scratch + `[/\\]([^:\n]+\.go):(\d+).*(?:\n\t.*)*)`)
	// unknownPackage matches the go command's three ways to say so, which all advise "go get".
	unknownPackage = regexp.MustCompile(`(?s)(?:cannot find module providing package|no required module provides package) ([^\s:;]+).*|package (\S+) is not in std.*`)
	// twoPackages gives a package and its file, another and its file, and their folder.
	twoPackages = regexp.MustCompile(`found packages (\S+) \((.+?)\) and (\S+) \((.+?)\) in .*` + Scratch + `[/\\]?(.*)`)
)

// Errors reads the output of a build that failed, in which the paths of the
// job's files start with Scratch. It is empty if the code is not to blame.
func (j Job) Errors(out string) CompileError {
	// The go command and the linker give no place for these two.
	if m := twoPackages.FindStringSubmatch(out); m != nil {
		return j.wrongPackage(m[5], m[1], m[2], m[4])
	}
	if strings.Contains(out, "function main is undeclared") {
		return j.atTop("main.go", "there is no `func main`")
	}

	var errs CompileError
	for _, m := range message.FindAllStringSubmatch(strings.ReplaceAll(out, "\r", ""), -1) {
		text := scratchFile.ReplaceAllStringFunc(m[1], j.shownPath)
		text = scratchPackage.ReplaceAllString(text, "$1.")
		text = unknownPackage.ReplaceAllString(text, `there is no package "$1$2"`)
		line, _ := strconv.Atoi(m[3]) // they are digits
		errs = append(errs, Message{File: filepath.ToSlash(m[2]), Line: line, Text: text})
	}
	return errs
}

// wrongPackage blames one of two files in dir, which name different packages.
func (j Job) wrongPackage(dir, firstPackage, firstFile, secondFile string) CompileError {
	want := cmp.Or(strings.TrimPrefix(filepath.Base(dir), "."), "main")
	wrong := firstFile
	if firstPackage == want {
		wrong = secondFile
	}
	name := filepath.ToSlash(filepath.Join(dir, wrong))
	return j.atTop(name, "the file must start with `package "+want+"`")
}

// atTop returns an error about the first line of a file.
func (j Job) atTop(name, text string) CompileError {
	return CompileError{{File: name, Line: 1, Text: j.Path(name) + ":1: " + text}}
}

// shownPath turns a match of scratchFile into the path that the learner knows.
func (j Job) shownPath(match string) string {
	name := scratchFile.FindStringSubmatch(match)[1]
	return j.Path(filepath.ToSlash(name))
}
