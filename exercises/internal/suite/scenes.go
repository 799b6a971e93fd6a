package suite

import (
	"embed"
	"fmt"
	"math"
	"path"
	"regexp"
	"strings"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/course/standin"
)

// A scene is a function of package standin/scenes, or of a package below it.
type scene struct {
	function    string
	first, last int // the lessons in which it is played
}

func (s scene) name() string {
	_, name, _ := strings.Cut(s.function, ".")
	return name
}

const onward = math.MaxInt

// rulesScene is the one scene that does not start main.
const rulesScene = "Rules"

// lessonScenes has the scenes of the lessons. The first that fails gives the
// verdict, so each comes before those that rely on what it tries.
var lessonScenes = []scene{
	{"scenes.EmptyWell", 1, 1},
	{"scenes.Rules", 2, onward},
	{"versus.Join", 12, onward},
	{"scenes.Keys", 2, onward},
	{"scenes.LeftAlone", 3, 10},
	{"scenes.Rows", 6, onward},
	{"scenes.GameOver", 7, onward},
	{"scenes.QuitAtTheCurtain", 7, 9},
	{"scenes.QuitAtTheQuestion", 7, 8},
	{"scenes.BadDisk", 9, onward},
	{"scenes.NamedBot", 10, onward},
	{"scenes.OtherBot", 10, onward},
	{"scenes.UsualBot", 10, onward},
	{"scenes.SlowBot", 11, onward},
	{"versus.Host", 12, onward},
	{"versus.HostEverywhere", 12, onward},
	{"versus.AgainstTheBot", 12, onward},
	{"versus.NamedOpponent", 12, onward},
	{"versus.Silence", 12, onward},
	{"versus.CutShort", 12, onward},
	{"versus.NetworkFails", 12, onward},
	{"scenes.NoTerminal", 1, onward},
	{"scenes.OtherSeed", 2, 11},
	{"scenes.StrayWord", 2, onward},
	{"scenes.NoSuchBot", 10, onward},
	{"versus.NobodyHosts", 12, onward},
	{"versus.AnotherWell", 12, onward},
	{"versus.PortInUse", 12, onward},
	{"versus.BothAddresses", 12, onward},
}

// sceneStarts says how a scene starts main, where a plain start would take another
// path. A scene that crashes cannot say that itself.
var sceneStarts = map[string]string{
	"Join":           "with -join",
	"Host":           "with -host",
	"HostEverywhere": "with -host :4000",
	"Silence":        "with -join, at a host who then fell silent",
	"CutShort":       "with -join, at a host who quit in the middle of a line",
	"NetworkFails":   "with -join, over a network that then failed",
	"NoTerminal":     "where there is no terminal",
	"StrayWord":      "with 7 in place of -seed 7",
	"NoSuchBot":      "with -bot nobody",
	"NobodyHosts":    "with -join, when nobody was hosting",
	"AnotherWell":    "with -join, at a host whose well has another size",
	"PortInUse":      "with -host, at a port that was in use",
	"BothAddresses":  "with both -host and -join",
}

// Did says what the player did in the scene that r is about.
func (r Result) Did() string {
	if how, ok := sceneStarts[r.Test]; ok {
		return "I started the game " + how
	}
	return "I played your game"
}

// An exercise may change the rules, so it has only this scene.
var exerciseScenes = []scene{{"scenes.AnyGame", 1, onward}}

// A script is what lets a game be played.
type script struct {
	files   source.Files // to add to the game
	scenes  []string
	remarks []string // on what cannot be played
}

// sceneTest returns the name of the test that plays a scene.
func sceneTest(scene string) string { return "TestRunnerPlays" + scene }

const (
	scenesHead = `package main

import zz_testing "testing"
import zz_guard %q
import zz_player %q
`
	scenesProgram = `
var runnerProgram = zz_player.Program{Step: %d, UsesPrintln: %t}

func runnerPlay(t *zz_testing.T, scene zz_player.Scene) {
	runnerProgram.Main = main
	zz_player.Play(t, scene, &runnerProgram, %s, zz_guard.Played)
}
`
)

var (
	playerPath = path.Join(source.Module, standin.Folder, "player")
	scenePaths = map[string]string{
		"scenes": path.Join(source.Module, standin.Folder, "scenes"),
		"versus": path.Join(source.Module, standin.Folder, "scenes/versus"),
	}
	printlnCall = regexp.MustCompile(`[^.\w]print(ln)?\(`)
)

// scriptFor returns the script for an item's game, whose code is given.
func scriptFor(it *course.Item, content *course.Content, code source.Files) script {
	s := script{files: source.Files{}}
	text := fmt.Sprintf(scenesHead, guardPath, playerPath)
	list, courseProgram := exerciseScenes, "nil"
	if it.Kind == course.Lesson {
		list = lessonScenes
		s.files = glue(it.Step, "%02d.go", "_test.go")
	}
	if it.Kind == course.Lesson && it.Step > 1 {
		ours, sized := coursePackage(it.Step, content.Solution, code)
		if !sized {
			return script{remarks: []string{"I did not play your game, since I cannot tell the size of its well. Give `boardWidth` and `boardHeight` as plain numbers."}}
		}
		s.files = s.files.With(ours)
		text += fmt.Sprintf("import %s %q\n", courseFolder, path.Join(source.Module, standin.Scratch, courseFolder))
		courseProgram = courseFolder + ".Program"
	}
	why := obstacle(code)
	if why != "" {
		s.remarks = append(s.remarks, "I did not play your `main`, so try it yourself. "+why)
	}

	var tests string
	for _, scene := range list {
		if it.Step < scene.first || it.Step > scene.last || why != "" && scene.name() != rulesScene {
			continue
		}
		pkg, _, _ := strings.Cut(scene.function, ".")
		if line := fmt.Sprintf("import zz_%s %q\n", pkg, scenePaths[pkg]); !strings.Contains(text, line) {
			text += line
		}
		tests += fmt.Sprintf("\nfunc %s(t *zz_testing.T) { runnerPlay(t, zz_%s) }\n", sceneTest(scene.name()), scene.function)
		s.scenes = append(s.scenes, scene.name())
	}
	usesPrintln := false
	for _, file := range code {
		usesPrintln = usesPrintln || printlnCall.MatchString(file)
	}
	s.files[standin.Prefix+"scenes_test.go"] = text + fmt.Sprintf(scenesProgram, it.Step, usesPrintln, courseProgram) + tests
	return s
}

// The files in _glue fill in a player.Program, from inside a game's package
// main. So each name in them starts with "runner" or "zz_", and they use only
// names that the lessons' tests use too.
//
//go:embed _glue/*.go
var glueFiles embed.FS

// glue returns the glue of the lessons up to step, from the files that pattern
// names. Their new names have this ending.
func glue(step int, pattern, ending string) source.Files {
	files := source.Files{}
	for n := 1; n <= step; n++ {
		name := fmt.Sprintf(pattern, n)
		if text, err := source.ReadText(glueFiles, "_glue/"+name); err == nil { // not every lesson has some
			files[standin.Prefix+strings.TrimSuffix(name, ".go")+ending] = text
		}
	}
	return files
}
