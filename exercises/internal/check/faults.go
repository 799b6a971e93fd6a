package check

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/explain"
)

// precheck looks for the faults that show before anything is compiled, and
// that the compiler would describe badly.
func (t trial) precheck(own source.Files) (v Verdict, found bool) {
	for _, name := range own.Names() {
		if path.Ext(name) != ".go" {
			continue
		}
		if summary, detail := t.badFile(name, own[name]); summary != "" {
			return Verdict{Outcome: Broken, Summary: summary, Detail: detail}, true
		}
	}
	return t.declaredTwice(own)
}

var (
	stepImport  = regexp.MustCompile(`(?m)^(?:import)?\s*"` + regexp.QuoteMeta(source.Module) + `/steps/\d[^"/]*/([^"]+)"`)
	packageLine = regexp.MustCompile(`(?m)^package\s+(\w+)`)
)

// badFile says what is wrong with a file as a whole, if anything is.
func (t trial) badFile(name, text string) (summary, detail string) {
	if advice := explain.Foreign(name); advice != "" {
		return name + " is not a file of yours.", t.path(name) + "\n" + advice
	}
	if !utf8.ValidString(text) || strings.Contains(text, "\x00") {
		return name + " is not saved as UTF-8.",
			"Go reads only UTF-8. Open " + t.path(name) + ", choose Save As, and set the encoding to UTF-8."
	}
	if m := stepImport.FindStringSubmatch(text); m != nil {
		return name + " imports a package of the course's step, and not yours.",
			fmt.Sprintf("In %s, write the import as:\n\n%q", t.path(name), path.Join(source.Module, t.item.Folder, m[1]))
	}
	m := packageLine.FindStringSubmatch(text)
	if m != nil && path.Dir(name) == "." && slices.Contains(t.content.Solution.Packages(), m[1]) {
		return name + " is in the wrong folder.",
			fmt.Sprintf("It is a part of the package %s, and a package has a folder to itself. Move it to %s.", m[1], t.path(m[1]+"/"+name))
	}
	return "", ""
}
