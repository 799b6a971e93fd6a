package cli

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"strings"

	"example.com/blockfall/exercises/course/disk"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/doctor"
	"example.com/blockfall/exercises/internal/grade"
	"example.com/blockfall/exercises/internal/kit"
	"example.com/blockfall/exercises/internal/tty"
)

func (r *runner) doctor(ctx context.Context, args []string) error {
	if _, err := r.parse(args, 0); err != nil {
		return err
	}
	failed := false
	err := doctor.Run(ctx, r.course, r.ws.Dir, r.onTerminal(), func(f doctor.Finding) {
		word := r.paint(green, "ok  ")
		if f.Failed {
			word, failed = r.paint(red, "FAIL"), true
		}
		text := strings.TrimSpace(strings.TrimSpace(f.Text) + "\n" + f.Advice)
		r.say("%s %-9s %s", word, f.Subject, strings.ReplaceAll(text, "\n", "\n"+strings.Repeat(" ", 15)))
	})
	if err != nil {
		return err
	}
	if failed {
		r.say("\nMend what failed, and run this again. There is more in docs/troubleshooting.md.")
		return errSaid
	}
	r.say("\nThis computer is ready.")
	return nil
}

func (r *runner) grade(ctx context.Context, args []string) error {
	csv := r.flags.String("csv", "", "")
	paths, err := r.parse(args, math.MaxInt)
	if err != nil {
		return err
	}
	// In "grade -csv *.zip", the first learner's work stands where the name should.
	if grade.IsZip(*csv) || !mayHoldMarks(*csv) {
		return usagef("-csv needs a file to write, such as marks.csv, and will not write over %q", *csv)
	}
	if len(paths) == 0 {
		return usagef("grade needs folders or zip files, as in: %s", r.command("grade", "../handed-in/*"))
	}
	if *csv != "" {
		if err := canWrite(*csv); err != nil { // now, and not after minutes of grading
			return err
		}
	}

	progress, done := r.gradingProgress()
	class, err := grade.Run(ctx, r.course, paths, progress)
	done()
	if err != nil {
		return err
	}
	r.say("%s", class)
	if class.Empty() {
		return errors.New("there was no workspace to grade")
	}
	if *csv == "" {
		return nil
	}
	return os.WriteFile(*csv, class.CSV(), 0o666)
}

// mayHoldMarks reports whether file is missing, empty, or an earlier table of marks.
func mayHoldMarks(file string) bool {
	info, err := os.Stat(file)
	if err != nil || info.Size() == 0 && !info.IsDir() {
		return true
	}
	data, _ := os.ReadFile(file)
	return strings.HasPrefix(source.Text(data), "learner")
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

// gradingProgress shows progress on standard error: in one line that changes
// on a terminal, and elsewhere in a line for each learner.
func (r *runner) gradingProgress() (show func(grade.Progress), done func()) {
	if f, ok := r.errOut.(*os.File); ok && tty.IsTerminal(f) {
		const eraseLine = "\r\x1b[K"
		return func(p grade.Progress) {
			fmt.Fprintf(f, "%sChecking %d of %d, at %-3s  %.24s", eraseLine, p.N, p.Total, p.ID, p.Name)
		}, func() { fmt.Fprint(f, eraseLine) }
	}
	last := 0
	return func(p grade.Progress) {
		if p.N != last {
			fmt.Fprintf(r.errOut, "Checking %d of %d: %s\n", p.N, p.Total, p.Name)
		}
		last = p.N
	}, func() {}
}

func (r *runner) kit(ctx context.Context, args []string) error {
	words, err := r.parse(args, 1)
	if err != nil {
		return err
	}
	if len(words) == 0 || !grade.IsZip(words[0]) {
		return usagef("kit needs the name of a zip file, as in: %s", r.command("kit", "blockfall.zip"))
	}
	if !inCheckout() {
		return errors.New("a kit is made from a copy of the course: run this in its top folder")
	}
	if err := kit.Write(ctx, ".", words[0]); err != nil {
		return err
	}
	r.say("Made %s. It unpacks to the folder %s, which needs only Go.", words[0], kit.Folder)
	return nil
}
