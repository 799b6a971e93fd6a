package main

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
	"example.com/blockfall/exercises/internal/handin"
)

// A habit is something that a learner may do to a folder, given as the files
// that it writes in the workspace. Most can be done wrongly.
type habit struct {
	name string
	do   func(folder string, wrong bool) source.Files
}

func either(wrong bool, good, bad string) string {
	if wrong {
		return bad
	}
	return good
}

// library returns a package in dir, and a file in folder that imports it.
func library(folder, dir string, wrong bool) source.Files {
	return source.Files{
		dir + "/a.go": "package geom\n\nconst Two = " + either(wrong, "2", "too") + "\n",
		folder + "/use" + filepath.Base(dir) + ".go": fmt.Sprintf("package main\n\nimport geom %q\n\nvar _ = geom.Two\n", source.Module+"/"+dir),
	}
}

var habits = []habit{
	{"a package inside", func(folder string, wrong bool) source.Files { return library(folder, folder+"/geom", wrong) }},
	{"a package outside", func(folder string, wrong bool) source.Files { return library(folder, "_"+folder[:2]+"/lib", wrong) }},
	{"an embedded file", func(folder string, wrong bool) source.Files {
		return source.Files{
			folder + "/logo.go": "package main\n\nimport _ \"embed\"\n\n//go:embed art/.logo\nvar logo string\n",
			folder + "/art/" + either(wrong, ".logo", "other"): "[]",
		}
	}},
	{"a folder of old tries", func(folder string, _ bool) source.Files {
		return source.Files{folder + "/old/a.go": "package main\nfunc {"}
	}},
	{"a file as Windows saves it", func(folder string, wrong bool) source.Files {
		return source.Files{folder + "/notes.go": either(wrong, "\ufeffpackage main\r\n", "package main\r\n// caf\xe9\r\n")}
	}},
	{"an editor's files", func(folder string, _ bool) source.Files {
		return source.Files{folder + "/.#main.go": "x", folder + "/_try.go": "x", folder + "/a_plan9.go": "x"}
	}},
	{"a test of one's own", func(folder string, wrong bool) source.Files {
		return source.Files{folder + "/mine_test.go": either(wrong, "package main\n", "not Go")}
	}},
}

// TestCheckListAndGradeAgree makes varied workspaces. In each, an item passes
// check exactly when list says so, and when grade does: from the folder, from
// the zip that hand-in makes, and with the folders renamed.
func TestCheckListAndGradeAgree(t *testing.T) {
	rounds := 1
	if os.Getenv("BLOCKFALL_LONG") != "" {
		rounds = 24
	}
	passes := map[bool]int{}
	for seed := range rounds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { agree(t, rand.New(rand.NewPCG(uint64(seed), 1)), seed, passes) })
	}
	if passes[true] == 0 || passes[false] == 0 {
		t.Errorf("got %d passes and %d failures, want some of each", passes[true], passes[false])
	}
}

func agree(t *testing.T, random *rand.Rand, round int, passes map[bool]int) {
	shared := filepath.Join(t.TempDir(), "내 work")
	ids, items := []string{"1", "1.1", "2"}, map[string]*course.Item{}
	content := func(id string) *course.Content {
		it, err := testCourse.Item(id)
		must(t, err)
		items[id] = it
		c, err := it.Content()
		must(t, err)
		return c
	}
	write := func(id string, files source.Files) { must(t, files.Write(filepath.Join(shared, items[id].Folder))) }
	passed := map[string]bool{}
	check := func(id string) {
		var out strings.Builder
		passed[id] = commands.Run(t.Context(), testCourse, []string{"-dir", shared, "check", id}, &out, &out) == 0
		t.Logf("check %s: %.200s", id, &out)
	}
	listed := func() (passes []string) {
		var entries []struct{ ID, Status string }
		must(t, json.Unmarshal([]byte(run(t, []string{"-dir", shared, "list", "-json"}, 0)), &entries))
		for _, e := range entries {
			if e.Status == "passed" {
				passes = append(passes, e.ID)
			}
		}
		return passes
	}

	for i, id := range ids {
		c := content(id)
		run(t, []string{"-dir", shared, "start", either(id == "2" && random.IntN(2) == 0, "-mine=false", "-mine"), id}, 0)
		switch way := random.IntN(4); {
		case id == "1" && round%2 == 0:
			t.Log("lesson 2 is typed into lesson 1's folder")
			write(id, content("2").Solution)
		case id == "2" && round%2 == 0: // it is as start left it
		case way == 0 || round == 0:
			t.Logf("%s: only the comments differ from the starter's", id)
			for name, text := range c.Starter {
				write(id, source.Files{name: "// An older comment.\n" + text})
			}
		default:
			write(id, c.Solution)
		}
		chosen := []habit{habits[(round*len(ids)+i)%len(habits)], habits[random.IntN(len(habits))]}
		if round == 0 { // the one round of a quick run has those that matter most
			chosen = [][]habit{habits[:3], nil, nil}[i]
		}
		for _, h := range chosen {
			must(t, h.do(items[id].Folder, false).Write(shared))
			if t.Logf("%s: %s", id, h.name); round > 0 && random.IntN(4) == 0 {
				t.Log("it is checked, and then spoiled")
				check(id)
				must(t, os.RemoveAll(filepath.Join(shared, items[id].Folder, "art")))
				must(t, h.do(items[id].Folder, true).Write(shared))
				stale := slices.Contains(listed(), id)
				if check(id); stale && !passed[id] {
					t.Errorf("%s: list said passed, and check fails", id)
				}
			}
		}
	}
	var want []string
	for _, id := range ids {
		check(id)
		if passes[passed[id]]++; passed[id] {
			want = append(want, id)
		}
	}
	if got := listed(); !slices.Equal(got, want) {
		t.Errorf("list passes %q, and check %q", got, want)
	}

	dir := t.TempDir()
	packed, err := handin.Zip(os.DirFS(shared), nil)
	must(t, err)
	must(t, source.Files{"packed.zip": string(packed.Data)}.Write(dir))
	z, err := zip.NewReader(bytes.NewReader(packed.Data), int64(len(packed.Data)))
	must(t, err)
	must(t, os.CopyFS(filepath.Join(dir, "renamed"), z))
	for _, it := range items {
		folder := filepath.Join(dir, "renamed", handin.Folder, it.Folder)
		must(t, os.Rename(folder, folder+[]string{" (1)", " - Copy", " Ada"}[random.IntN(3)]))
	}
	marks := filepath.Join(t.TempDir(), "marks.csv")
	var out strings.Builder
	commands.Run(t.Context(), testCourse, []string{"grade", "-only", strings.Join(ids, ","), "-csv", marks, shared, filepath.Join(dir, "*")}, &out, &out)
	data, _ := os.ReadFile(marks)
	rows, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	if err != nil || len(rows) != 4 {
		t.Fatalf("got %d rows and %v, want 4:\n%s", len(rows), err, &out)
	}
	for _, row := range rows[1:] {
		for i, id := range ids {
			if got := row[1+i]; (got == "passed") != passed[id] || got == "not checked" || got == "not started" {
				t.Errorf("%s, %s: grade says %s, and check says that passing is %v:\n%s", row[0], id, got, passed[id], &out)
			}
		}
	}
}
