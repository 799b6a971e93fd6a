package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/internal/cli"
	"example.com/blockfall/exercises/internal/grade"
	"example.com/blockfall/exercises/internal/grade/archive"
	"example.com/blockfall/exercises/internal/grade/roster"
	"example.com/blockfall/exercises/internal/tty"
)

const gradeHelp = `The flags of grade, which docs/grading.md explains:
  -only 6,6.2,6.3           Grade these alone.
  -csv FILE                 Write a table of every verdict.
  -feedback FOLDER          Write a text file for each learner.
  -roster FILE              Take the names from a class list or a gradebook.
  -column TITLE -filled OUT Write a copy of the roster with marks in that column.
  -points N                 Make each of those marks a share of N.`

// gradeFlags is the command line of grade.
type gradeFlags struct {
	csv, feedback, roster, column, filled string
	points                                float64
	only                                  []string
}

func runGrade(ctx context.Context, c cli.Call, args []string) error {
	c.Explain(gradeHelp)
	var f gradeFlags
	paths, err := parseGrade(c, args, &f)
	if err != nil {
		return err
	}
	req := grade.Request{Paths: paths, Only: f.only, Except: []string{f.csv, f.feedback, f.roster, f.filled}}
	if f.roster != "" {
		data, err := readTable(f.roster)
		if err == nil {
			req.Roster, err = roster.Read(data, f.column)
		}
		if err != nil {
			return fmt.Errorf("the roster %s: %w", f.roster, err)
		}
		if !mayReplace(f.filled, req.Roster.Resembles) {
			return c.Usagef("-filled needs a file to write, such as upload.csv, and will not write over %q, which is not a copy of such a roster", f.filled)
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

	erase, end := "", "\n"
	if out, ok := c.Err.(*os.File); ok && tty.IsTerminal(out) { // there, progress takes one line
		erase, end = "\r\x1b[K", ""
	}
	class, err := grade.Run(ctx, c.Course, req, func(n, total int, name string) {
		fmt.Fprintf(c.Err, "%sChecking %d of %d: %.28s%s", erase, n, total, name, end)
	})
	fmt.Fprint(c.Err, erase)
	if err != nil {
		return err
	}
	c.Say("%s", class)
	if class.Empty() {
		return errors.New("there was no workspace to grade")
	}
	return writeMarks(c, class, f)
}

// parseGrade fills in f, and returns the paths to grade.
func parseGrade(c cli.Call, args []string, f *gradeFlags) ([]string, error) {
	for name, value := range map[string]*string{"csv": &f.csv, "feedback": &f.feedback, "roster": &f.roster, "column": &f.column, "filled": &f.filled} {
		c.Flags.StringVar(value, name, "", "")
	}
	c.Flags.Func("points", "", func(text string) (err error) {
		if f.points, err = strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64); err != nil || !(f.points > 0 && f.points <= 1e6) {
			return errors.New("want a number above 0, such as 10")
		}
		return nil
	})
	c.Flags.Func("only", "", func(text string) error {
		ids := strings.Fields(strings.ReplaceAll(text, ",", " "))
		if f.only = append(f.only, ids...); len(ids) == 0 {
			return errors.New("want IDs, such as 6,6.2,6.3")
		}
		return nil
	})
	paths, err := c.Parse(args, math.MaxInt)
	if err != nil {
		return nil, err
	}
	for _, id := range f.only {
		if err := c.Known(id); err != nil {
			return nil, err
		}
	}
	for _, path := range paths {
		if f.only != nil && !disk.Exists(path) && slices.Contains(c.Course.IDs(), strings.TrimSuffix(path, ",")) {
			return nil, c.Usagef("put commas and no spaces between IDs, and quotes around a title:\n  -only 6,6.2,6.3 -column \"Week 6\"")
		}
	}
	inPaths := func(file string) bool {
		return slices.ContainsFunc(paths, func(path string) bool { return disk.Same(path, file) })
	}
	switch {
	// In "grade -csv *.zip", the first learner's work stands where the name should.
	case !mayReplace(f.csv, grade.IsTable):
		return nil, c.Usagef("-csv needs a file to write, such as marks.csv, and will not write over %q, which is not a table as grade wrote it", f.csv)
	case len(paths) == 0:
		return nil, c.Usagef("grade needs folders or zip files, as in: %s", c.Command("grade", "../handed-in/*"))
	case (f.column != "" || f.filled != "" || f.points != 0) && (f.roster == "" || f.column == "" || f.filled == ""):
		return nil, c.Usagef("to fill in marks, give all of -roster FILE, -column TITLE and -filled OUT")
	case disk.Same(f.filled, f.roster) || disk.Same(f.filled, f.csv) || disk.Same(f.csv, f.roster):
		return nil, c.Usagef("-roster, -filled and -csv each need a file of their own")
	case !isForFeedback(f.feedback) || inPaths(f.feedback) && len(paths) == 1:
		return nil, c.Usagef("-feedback needs a folder of its own, such as feedback, and %q holds something else", f.feedback)
	}
	return paths, nil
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
		replaced, _ := readTable(f.filled) // there may be none
		data, lines := class.Filled(f.points, replaced)
		c.Say("")
		errs = append(errs, c.Write(f.filled, data))
		for _, line := range lines {
			c.Say("  %s", line)
		}
	}
	if f.feedback != "" {
		letters := class.Feedback()
		changed := letters.Where(func(name string) bool {
			old, _ := os.ReadFile(filepath.Join(f.feedback, name)) // there need be none
			return string(old) != letters[name]
		})
		backup, err := disk.Exchange(f.feedback, changed, nil, filepath.Join(f.feedback, disk.Backups, "feedback"))
		if errs = append(errs, err); err == nil {
			c.Say("\nWrote a file for each learner in %s.", f.feedback)
		}
		if backup != "" {
			c.Say("Your old files are in %s", backup)
		}
	}
	if f.filled != "" { // last, where they cannot scroll away
		for _, warning := range class.Warnings(f.points) {
			c.Say("\n%s", warning)
		}
	}
	return errors.Join(errs...)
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
