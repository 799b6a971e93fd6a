package explain

import (
	"strings"
	"testing"
)

func TestHabitsWithListsAreSuspectOnlyWhereTheyAreWrong(t *testing.T) {
	const noCopy, positions = "makes no copy", "gives the positions"
	for example, want := range map[string]string{
		"all := list[:]\nslices.Sort(all)":                                    noCopy,
		"all := list[:]\nall[0] = 1":                                          noCopy,
		"var s, t [][]int\nfor _, row := range s {\nt = append(t, row[:])\n}": noCopy,
		"list = append(list, list[:]...)":                                     "",
		"var row [3]int\nlist = row[:]":                                       "",

		"var s, t [][]int\nfor _, row := range s {\nt = append(t, row)\n}\nt[0][0] = 1": "shares its rows",
		"var s, t [][]int\nfor _, row := range s {\nt = append(t, row)\n}":              "",

		"all := map[int]point{}\np := all[n]\np.x++":               "put it back",
		"all := map[int]point{}\np := all[n]\np.x++\nall[n] = p":   "",
		"all := map[int]point{}\n{\nq := all[n]\nq.x++\n}\nq := 1": "put it back",
		"all := map[int]*point{}\np := all[n]\np.x++":              "",

		"all := map[int]point{}\nif ok {\nq := all[n]\nq.x++\n}\nfor _, q := range all {\nn += q.x\n}": "put it back",
		"all := map[int]point{}\nif ok {\nq := all[n]\nq.x++\nall[n] = q\n}":                           "",

		"var s, t [][]int\nt[n] = s[n][:]": noCopy,
		"var s [][3]int\nlist = s[n][:]":   "",

		"all := make([]int, len(list))\nall = append(all, list...)":            "starts with",
		"all := make([]int, 0, len(list))\nall = append(all, list...)":         "",
		"all := make([]int, 1)\nall = append(all, list...)":                    "",
		"all := make([]int, len(list))\ncopy(all, list)\nall = append(all, n)": "",

		"for cell := range b[y] {\nprint(cell != empty)\n}":      positions,
		"for _, cell := range b[y] {\nprint(cell != empty)\n}":   "",
		"for x := range b[y] {\nprint(b[y][x] != empty)\n}":      "",
		"for cell := range b.cells() {\nprint(cell == empty)\n}": "",
	} {
		files := filesOf(example)
		d, _ := files.Find("slip.go", "game.play")
		notes := Suspects(d, files)
		if want == "" && len(notes) > 0 || want != "" && (len(notes) != 1 || !strings.Contains(notes[0].Advice, want)) {
			t.Errorf("%q: got %v, want %q", example, notes, want)
		}
	}
}

func TestAResultFromAnotherPackageCanBeDropped(t *testing.T) {
	files := filesOf("saved.With(n)")
	files["scores/with.go"] = "package scores\nfunc (l List) With(n int) List { return l }\n"
	d, _ := files.Find("slip.go", "game.play")
	if notes := Suspects(d, files); len(notes) != 1 || !strings.Contains(notes[0].Advice, "`With` returns a new value") {
		t.Errorf("got %v, want a note that the result of With is thrown away", notes)
	}
}
