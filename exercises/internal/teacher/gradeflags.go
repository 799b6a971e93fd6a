package main

import (
	"errors"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/internal/cli"
	"example.com/blockfall/exercises/internal/grade"
	"example.com/blockfall/exercises/internal/grade/archive"
)

const gradeHelp = `The flags of grade, which docs/grading.md explains:
  -only 6,6.2,6.3            Grade these alone.
  -csv FILE                  Write a table of every verdict.
  -feedback FOLDER           Write a text file for each learner, or into a class.
  -roster FILE               Take the names from a class list or a gradebook.
  -names TITLE               The roster's column of names. Give it twice for two.
  -column TITLE -filled OUT  Write the marks in that column of the roster, as OUT.
  -points N                  The top mark, where the roster does not say it.
  -missing N                 The mark for those who certainly handed in nothing.
  -replace                   Also change the marks and comments that are there.`

// gradeFlags is the command line of grade.
type gradeFlags struct {
	paths, only, names                    []string
	csv, feedback, roster, column, filled string
	marking                               grade.Marking
}

// parseGrade reads the command line, and refuses one that cannot be right.
func parseGrade(c cli.Call, args []string) (f gradeFlags, err error) {
	c.Explain(gradeHelp)
	c.Flags.StringVar(&f.csv, "csv", "", "")
	c.Flags.StringVar(&f.feedback, "feedback", "", "")
	c.Flags.StringVar(&f.roster, "roster", "", "")
	c.Flags.StringVar(&f.column, "column", "", "")
	c.Flags.StringVar(&f.filled, "filled", "", "")
	c.Flags.BoolVar(&f.marking.Replace, "replace", false, "")
	c.Flags.Func("names", "", func(title string) error {
		f.names = append(f.names, title)
		return nil
	})
	c.Flags.Func("points", "", func(text string) (err error) {
		if f.marking.Points, err = parseMark(text); err != nil || f.marking.Points == 0 {
			return errors.New("want a number above 0, such as 10")
		}
		return nil
	})
	c.Flags.Func("missing", "", func(text string) error {
		mark, err := parseMark(text)
		f.marking.Missing = &mark
		return err
	})
	c.Flags.Func("only", "", func(text string) error {
		ids := strings.Fields(strings.ReplaceAll(text, ",", " "))
		if len(ids) == 0 {
			return errors.New("want IDs, such as 6,6.2,6.3")
		}
		f.only = append(f.only, ids...)
		return nil
	})
	if f.paths, err = c.Parse(args, math.MaxInt); err != nil {
		return f, err
	}
	slices.Sort(f.only)
	f.only = slices.Compact(f.only)
	for _, id := range f.only {
		if err := c.Known(id); err != nil {
			return f, err
		}
	}
	return f, f.check(c)
}

// parseMark reads a number with either decimal sign.
func parseMark(text string) (float64, error) {
	n, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || !(n >= 0 && n <= 1e6) { // NaN fails both comparisons
		return 0, errors.New("want a mark, such as 0")
	}
	return n, nil
}

// isSpreadsheet reports whether a spreadsheet would expect its own format in a file of this name.
func isSpreadsheet(name string) bool {
	return slices.Contains([]string{".xlsx", ".xls", ".ods", ".numbers"}, strings.ToLower(filepath.Ext(name)))
}

func (f gradeFlags) check(c cli.Call) error {
	isID := func(path string) bool {
		return !disk.Exists(path) && slices.Contains(c.Course.IDs(), strings.TrimSuffix(path, ","))
	}
	marks := f.column != "" || f.filled != "" || f.marking != grade.Marking{}
	switch {
	case f.only != nil && slices.ContainsFunc(f.paths, isID):
		return c.Usagef("put commas and no spaces between IDs, and quotes around a title:\n  -only 6,6.2,6.3 -column \"Week 6\"")
	// In "grade -csv *.zip", the first learner's work stands where the name should.
	case !mayReplace(f.csv, grade.IsTable):
		return c.Usagef("-csv needs a file to write, such as marks.csv, and will not write over %q, which is not a table as grade wrote it", f.csv)
	case isSpreadsheet(f.filled) || isSpreadsheet(f.csv):
		return c.Usagef("grade writes CSV, which a spreadsheet opens. End the file's name with .csv")
	case archive.Is(f.roster):
		return c.Usagef("-roster needs the class list, such as class.csv, and %q is a download", f.roster)
	case len(f.paths) == 0:
		return c.Usagef("grade needs folders or zip files, as in: %s", c.Command("grade", "../handed-in"))
	case marks && (f.roster == "" || f.column == "" || f.filled == ""):
		return c.Usagef("to fill in marks, give all of -roster FILE, -column TITLE and -filled OUT")
	case marks && f.only == nil:
		return c.Usagef("a mark would count the whole course. Say what it is for, as in: -only 6,6.2,6.3")
	case f.names != nil && f.roster == "" || len(f.names) > 2:
		return c.Usagef("-names gives one or two of the titles of -roster FILE")
	case disk.Same(f.filled, f.roster) || disk.Same(f.filled, f.csv) || disk.Same(f.csv, f.roster):
		return c.Usagef("-roster, -filled and -csv each need a file of their own")
	case isClass(f.feedback):
		if !slices.ContainsFunc(f.paths, func(path string) bool { return disk.Same(path, f.feedback) }) {
			return c.Usagef("a class can get feedback only on its own work, as in:\n  %s", c.Command("grade", f.feedback, "-feedback", f.feedback))
		}
	case !isForFeedback(f.feedback) || len(f.paths) == 1 && disk.Same(f.paths[0], f.feedback):
		return c.Usagef("-feedback needs a folder of its own, such as feedback, and %q holds something else", f.feedback)
	}
	return nil
}
