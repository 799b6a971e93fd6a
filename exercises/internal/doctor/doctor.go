// Package doctor checks that a computer is ready for the course, and says how
// to fix what is not.
package doctor

import (
	"context"
	"errors"
	"go/version"
	"os"
	"runtime"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/toolchain"
	"example.com/blockfall/exercises/internal/check"
	"example.com/blockfall/exercises/internal/workspace"
)

const oldestGo = "go1.25"

// A Finding is the result of one check.
type Finding struct {
	Subject string
	Failed  bool
	Text    string // what was found
	Advice  string // what to do about it; every failure has some
}

// A computer is what the advice depends on.
type computer struct {
	system     string // as in runtime.GOOS
	getenv     func(string) string
	onTerminal bool
}

// pick returns the text for this computer's system.
func (c computer) pick(windows, mac, linux string) string {
	switch c.system {
	case "windows":
		return windows
	case "darwin":
		return mac
	}
	return linux
}

// Run makes the checks, and reports each when it is done. A check that depends on
// one that failed is left out. It sets up the workspace, or repairs it, as start does.
func Run(ctx context.Context, c *course.Course, ws workspace.Workspace, onTerminal bool, report func(Finding)) error {
	here := computer{runtime.GOOS, os.Getenv, onTerminal}
	passes := func(f Finding) bool {
		if ctx.Err() == nil {
			report(f)
		}
		return ctx.Err() == nil && !f.Failed
	}
	// First, since it erases the window on Windows and in GNU screen.
	ofTerminal := here.checkTerminal()
	hasGo := passes(here.goVersion(toolchain.Go("", "env", "GOVERSION").Run(ctx)))
	if passes(here.workspace(ctx, ws)) && hasGo && passes(here.modules(ws.Prepare(ctx))) {
		passes(here.building(checkLesson(ctx, c, ws.Dir)))
		passes(here.settings(ctx, ws.Dir))
	}
	for _, f := range ofTerminal {
		passes(f)
	}
	return context.Cause(ctx)
}

// goVersion judges what "go env GOVERSION" printed.
func (c computer) goVersion(out string, err error) Finding {
	f := Finding{Subject: "Go", Failed: true}
	f.Advice = "Get Go " + oldestGo[2:] + " or later from https://go.dev/dl/\n" + c.pick(
		"Open the .msi file, and then open a new terminal.",
		"Open the .pkg file, and then open a new terminal.",
		"Unpack it in /usr/local, and add /usr/local/go/bin to PATH.\nYour distribution's own Go may be too old.")
	found := ""
	for _, word := range strings.Fields(out) { // warnings may come before it, and options after
		if version.IsValid(word) {
			found = word
		}
	}
	switch {
	case err != nil || found == "":
		f.Text = strings.TrimSpace("The go command is missing, or does not work.\n" + out)
	case version.Compare(version.Lang(found), oldestGo) < 0:
		f.Text = found + " is too old."
	default:
		return Finding{Subject: "Go", Text: found}
	}
	return f
}

// building judges the result of checkLesson.
func (c computer) building(err error) Finding {
	if err == nil {
		return Finding{Subject: "Building", Text: "Lesson 1 compiles, and passes its tests."}
	}
	return Finding{Subject: "Building", Failed: true, Text: err.Error(),
		Advice: "Go must be able to write programs, and to run them. Check that the\ndisk is not full. " + c.pick(
			"An antivirus program may be in the way. Make a\nfolder that it allows, and run: $env:GOTMPDIR = \"FOLDER\"",
			"Then make a folder of your own, and run:\nexport GOTMPDIR=FOLDER",
			"If /tmp is mounted noexec, make a folder of your\nown, and run: export GOTMPDIR=FOLDER")}
}

// checkLesson checks the course's own lesson 1, with the libraries in module.
func checkLesson(ctx context.Context, lessons *course.Course, module string) error {
	it, err := lessons.Item("1")
	if err != nil {
		return err
	}
	content, err := it.Content()
	if err != nil {
		return err
	}
	v, err := check.Checker{Toolchain: toolchain.Local{Module: module}}.Check(ctx, it, check.Work{Files: content.Solution, Folder: it.Path})
	if err == nil && v.Outcome != check.Passed {
		return errors.New(v.String())
	}
	return err
}

// modules judges the attempt to give a workspace its libraries.
func (c computer) modules(err error) Finding {
	if err == nil {
		return Finding{Subject: "Modules", Text: "The game's libraries are here."}
	}
	if strings.Contains(err.Error(), "x509:") {
		return Finding{Subject: "Modules", Failed: true, Text: err.Error(),
			Advice: "Your network's proxy has a certificate that Go does not trust. Use\nthe offline kit, or ask for that certificate, and " + c.pick(
				"add it to Windows'\nTrusted Root Certification Authorities.",
				"trust it in\nKeychain Access.",
				"run:\nexport SSL_CERT_FILE=FILE")}
	}
	return Finding{Subject: "Modules", Failed: true, Text: err.Error(),
		Advice: "If your school has a proxy, ask for its address, and run:\n" +
			c.pick(`$env:HTTPS_PROXY = "ADDRESS"`, "export HTTPS_PROXY=ADDRESS", "export HTTPS_PROXY=ADDRESS")}
}

// workspace tries to write in ws.
func (c computer) workspace(ctx context.Context, ws workspace.Workspace) Finding {
	if err := ws.Update(ctx, func(*workspace.Progress) {}); err != nil {
		return Finding{Subject: "Workspace", Failed: true, Text: err.Error(),
			Advice: "Copy the course to a folder of your own, or put this before each\ncommand's name: -dir " +
				c.pick(`$HOME\blockfall-work`, "~/blockfall-work", "~/blockfall-work")}
	}
	return Finding{Subject: "Workspace", Text: ws.Dir + " can be written."}
}
