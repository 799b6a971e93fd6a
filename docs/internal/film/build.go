package film

import (
	_ "embed"
	"regexp"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/toolchain"
)

//go:embed virtual/virtual.go
var virtual string

var (
	replaced      = regexp.MustCompile(`\b(time)\.(Now|Since|Until|After|Sleep|NewTimer|NewTicker|Timer|Ticker)\b|\b(terminal)\.(Open)\b`)
	packageClause = regexp.MustCompile(`(?m)^package \w+`)
	comment       = regexp.MustCompile(`(?m)^\s*//.*`)
)

// Rig returns a program's files as they must be built for Run.
func Rig(files source.Files) source.Files {
	rigged := source.Files{"zz_virtual/virtual.go": virtual}
	for name, src := range files {
		uses := replaced.FindAllStringSubmatch(comment.ReplaceAllString(src, ""), -1)
		if len(uses) > 0 {
			src = replaced.ReplaceAllString(src, "virtual.$2$4")
			src = packageClause.ReplaceAllString(src, `$0; import virtual "`+source.Module+"/"+toolchain.Scratch+`/zz_virtual"`)
		}
		for _, use := range uses { // keep the imports in use
			src += map[string]string{"time": "\nvar _ time.Month\n", "terminal": "\nvar _ = terminal.Open\n"}[use[1]+use[3]]
		}
		rigged[name] = src
	}
	return rigged
}
