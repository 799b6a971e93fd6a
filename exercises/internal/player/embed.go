package player

import (
	"embed"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/standin"
)

//go:embed player.go picture.go terminal.go _scenes/*.go
var files embed.FS

func text(name string) string {
	text, _ := source.ReadText(files, name) // a step need not have scenes of its own
	return text
}

// Package is this package, without this file, as it is built into a program.
var Package = standin.Package{
	Name: "player", Files: source.Files{"player.go": text("player.go"), "picture.go": text("picture.go"), "terminal.go": text("terminal.go")},
	Replaces: map[string]string{
		source.Module + "/steps/terminal": "Open Close Show",
		"github.com/nsf/termbox-go":       "Init Close PollEvent Interrupt Size Clear Flush Sync SetCell SetChar SetFg SetBg GetCell SetCursor HideCursor SetInputMode SetOutputMode",
		"os":                              "Exit",
		"log":                             "Fatal Fatalf Fatalln",
	},
}

// A Script is the scenes of one step.
type Script struct {
	Code   string
	Scenes []string
	// Watched has the functions whose results the scenes may change, as standin.Rig
	// takes them. The scenes list them in a constant, runnerWatched.
	Watched map[string]string
}

// ScriptFor returns the script of a step. The file of each step is laid over
// exercise.go and those before it. An exercise may change the rules, so it gets
// only exercise.go.
func ScriptFor(step int, exercise bool) (Script, error) {
	layers := []string{"exercise"}
	for n := 1; n <= step && !exercise; n++ {
		layers = append(layers, fmt.Sprintf("%02d", n))
	}
	var decls []source.Decl
	for _, layer := range layers {
		more, err := source.Parse(layer, text("_scenes/"+layer+".go"))
		if err != nil {
			return Script{}, err
		}
		for _, d := range more {
			if i := slices.IndexFunc(decls, func(old source.Decl) bool { return old.Name() == d.Name() }); i >= 0 {
				decls[i] = d
			} else if !d.IsHead() {
				decls = append(decls, d)
			}
		}
	}
	s := Script{Watched: map[string]string{}}
	code := fmt.Sprintf("%s\nconst runnerStep = %d\n\nvar runnerScenes = map[string]func(){", source.Join(decls), step)
	for _, d := range decls {
		if strings.HasPrefix(d.Name(), "runnerScene") {
			code, s.Scenes = code+fmt.Sprintf("%q: %[1]s, ", d.Name()), append(s.Scenes, d.Name())
		} else if d.Name() == "runnerWatched" {
			for _, name := range strings.Fields(strings.Split(d.Text, `"`)[1]) {
				s.Watched[name] = "runnerArranged"
			}
		}
	}
	s.Code = imported.ReplaceAllString(code, standin.Prefix+"$0") + "}\n"
	return s, nil
}

// imported matches a scene's use of a package.
var imported = regexp.MustCompile(`\b(player|time)\.[A-Z]`)
