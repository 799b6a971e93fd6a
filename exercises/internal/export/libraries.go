package export

import (
	"errors"
	"io/fs"
	"regexp"
	"strings"

	"example.com/blockfall/exercises/course/source"
)

const vendorList = "vendor/modules.txt"

// needed matches the modules that a game needs. The others serve the course's tools.
var needed = regexp.MustCompile(`\b(github\.com/(nsf/termbox-go|mattn/go-runewidth|clipperhouse/uax29)|golang\.org/x/sys)\b`)

// requirement matches a line of go.mod or go.sum, or a part of vendor/modules.txt, that is about one module.
var requirement = regexp.MustCompile(`(?m)^(?:\t|# )?\S+/\S+ v\d.*\n(?:## .*\n(?:[^#\s]+\n)*)?`)

// libraries returns a workspace's go.mod, go.sum and vendor folder, as they
// must be for a game that is the named module. A page's workspace has no vendor folder.
func libraries(workspace fs.FS, module string) (source.Files, error) {
	files := source.Files{}
	for _, name := range []string{"go.mod", "go.sum", vendorList} {
		text, err := source.ReadText(workspace, name)
		if name == vendorList && errors.Is(err, fs.ErrNotExist) {
			return files, nil
		} else if err != nil {
			return nil, err
		}
		text = strings.Replace(text, "module "+source.Module, "module "+module, 1)
		files[name] = requirement.ReplaceAllStringFunc(text, func(part string) string {
			if needed.MatchString(part) {
				return part
			}
			return ""
		})
	}
	return files, fs.WalkDir(workspace, "vendor", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !needed.MatchString(name) {
			return err
		}
		data, err := fs.ReadFile(workspace, name)
		files[name] = string(data)
		return err
	})
}
