package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/internal/cli"
	"example.com/blockfall/exercises/internal/grade"
	"example.com/blockfall/exercises/internal/grade/archive"
	"example.com/blockfall/exercises/internal/grade/roster"
	"example.com/blockfall/exercises/internal/layout"
	"example.com/blockfall/exercises/internal/tty"
)

// cacheFolder is a variable so that tests leave the user's own alone.
var cacheFolder = os.UserCacheDir

func runGrade(ctx context.Context, c cli.Call, args []string) error {
	f, err := parseGrade(c, args)
	if err != nil {
		return err
	}
	req := grade.Request{Paths: f.paths, Only: f.only, Except: []string{f.csv, f.roster, f.filled}}
	if !isClass(f.feedback) {
		req.Except = append(req.Except, f.feedback)
	}
	if f.roster != "" {
		if req.Roster, err = readRoster(c, &f); err != nil {
			return err
		}
	}
	for _, file := range []string{f.csv, f.filled} { // now, and not after minutes of grading
		if file != "" {
			if err := canWrite(file); err != nil {
				return err
			}
		}
	}
	if f.feedback != "" {
		if err := os.MkdirAll(f.feedback, 0o777); err != nil {
			return fmt.Errorf("cannot make the folder %s: %w", f.feedback, errors.Unwrap(err))
		}
	}
	if cache, err := cacheFolder(); err == nil {
		req.Memory = filepath.Join(cache, "blockfall", "verdicts")
	}

	erase, end := "", "\n"
	if out, ok := c.Err.(*os.File); ok && tty.IsTerminal(out) { // there, progress takes one line
		erase, end = "\r\x1b[K", ""
	}
	req.Progress = func(done, total int) {
		fmt.Fprintf(c.Err, "%sChecking in the sandbox: %d of %d done%s", erase, done, total, end)
	}
	class, err := grade.Run(ctx, c.Course, req)
	fmt.Fprint(c.Err, erase)
	if err != nil {
		return err
	}
	if req.Roster != nil && req.Roster.NameTitles() != "" {
		c.Say("The names are from the roster's column %s.\n", req.Roster.NameTitles())
	}
	c.Say("%s", class)
	if class.Empty() {
		return errors.New("there was no workspace to grade")
	}
	return writeMarks(c, class, f)
}

// readRoster reads the roster, and settles with it what the marks are out of.
// It refuses marks that the gradebook would take wrongly.
func readRoster(c cli.Call, f *gradeFlags) (*roster.Roster, error) {
	data, err := readTable(f.roster)
	if err != nil {
		return nil, fmt.Errorf("the roster %s: %w", f.roster, err)
	}
	list, err := roster.Read(data, roster.Columns{Names: f.names, Mark: f.column})
	if err != nil {
		return nil, fmt.Errorf("the roster %s: %w", f.roster, err)
	}
	if f.filled == "" {
		return list, nil
	}
	if !mayReplace(f.filled, list.Resembles) {
		return nil, c.Usagef("-filled needs a file to write, such as upload.csv, and will not write over %q, which is not a copy of such a roster", f.filled)
	}
	top := list.Maximum()
	if list.IsUpload() && top == 0 && f.marking.Points == 0 {
		return nil, errors.New("the roster does not say what this column is out of: give that after -points")
	}
	if top > 0 && f.marking.Points > 0 && f.marking.Points != top {
		return nil, fmt.Errorf("the gradebook has this column out of %s, and -points says %s.\nLeave out -points, or change the assignment and download the roster again",
			list.Format(top), list.Format(f.marking.Points))
	}
	f.marking.Points = cmp.Or(f.marking.Points, top, float64(len(f.only)))
	if f.marking.Missing != nil && *f.marking.Missing > f.marking.Points {
		return nil, c.Usagef("-missing cannot be more than the top mark, which is %s", list.Format(f.marking.Points))
	}
	return list, nil
}

// mayReplace reports whether file is missing, is empty, or holds what ours accepts.
func mayReplace(file string, ours func([]byte) bool) bool {
	if archive.Is(file) || filepath.Ext(file) == ".go" {
		return false
	}
	if info, err := os.Stat(file); err != nil || info.Size() == 0 && !info.IsDir() {
		return true
	}
	data, err := readTable(file)
	return err == nil && ours(data)
}

// isClass reports whether dir is the folder of a class's server.
func isClass(dir string) bool {
	return dir != "" && disk.Exists(filepath.Join(dir, classroom.ClassFile))
}

// isForFeedback reports whether dir is new, or holds no learner's work.
func isForFeedback(dir string) bool {
	if info, err := os.Stat(dir); archive.Is(dir) || err == nil && !info.IsDir() {
		return false
	}
	entries, _ := os.ReadDir(dir) // a new folder has none
	return !slices.ContainsFunc(entries, func(e os.DirEntry) bool {
		return e.Name()[0] != '.' && e.Name() != disk.Backups && (e.IsDir() || archive.Is(e.Name()) || filepath.Ext(e.Name()) == ".go")
	})
}

// readTable reads a file, as far as is needed to tell that it is too large.
func readTable(file string) ([]byte, error) {
	f, err := os.Open(file)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, roster.MaxSize+1))
}

// writeMarks writes each file that was asked for, even if another cannot be.
func writeMarks(c cli.Call, class *grade.Class, f gradeFlags) error {
	var errs []error
	if f.csv != "" {
		c.Say("")
		errs = append(errs, c.Write(f.csv, class.CSV()))
	}
	if f.filled != "" {
		data, lines := class.Filled(f.marking)
		c.Say("")
		errs = append(errs, c.Write(f.filled, data))
		for _, line := range lines {
			c.Say("%s", layout.Fill("  ", "      ", line))
		}
	}
	if f.feedback != "" {
		errs = append(errs, writeFeedback(c, class, f.feedback))
	}
	return errors.Join(errs...)
}

// writeFeedback writes the learners' feedback in dir, which may be a class's folder.
func writeFeedback(c cli.Call, class *grade.Class, dir string) error {
	letters, told := class.Feedback(), "Wrote a file for each learner with a hand-in, in %s."
	var outside []string
	if isClass(dir) {
		letters, outside = class.FeedbackIn(dir)
		told = "Wrote feedback for each learner with work in %s.\nThey see it in the page, or at their next check, while the class is served."
	}
	changed := letters.Where(func(name string) bool {
		old, _ := os.ReadFile(filepath.Join(dir, name)) // there need be none
		return string(old) != letters[name]
	})
	backup, err := disk.Exchange(dir, changed, nil, filepath.Join(dir, disk.Backups, "feedback"))
	if err == nil {
		c.Say("\n"+told, dir)
	}
	if backup != "" {
		c.Say("Your old files are in %s", backup)
	}
	if len(outside) > 0 {
		c.Say("%s", layout.Fill("", "    ", "Not in the class, so they get no feedback: "+strings.Join(outside, "; ")))
		c.Say("For theirs, give -feedback a new folder.")
	}
	return err
}

// canWrite tries to open file for writing, and leaves it as it was.
func canWrite(file string) error {
	if !disk.Exists(file) {
		defer os.Remove(file)
	}
	f, err := os.OpenFile(file, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", file, errors.Unwrap(err))
	}
	return f.Close()
}
