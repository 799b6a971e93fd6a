package explain

import "testing"

func TestOnlyOutputThatIsSurelyWrongIsSuspect(t *testing.T) {
	const refuses = "if ok {\nhttp.Error(w, text, 400)\n"
	for example, want := range map[string]int{
		`fmt.Print("%-10s", text)`:  1,
		`fmt.Println("100% of", n)`: 0,
		`fmt.Println("%d")`:         0,

		"var grid [][]rune\nfor _, row := range grid {\nfmt.Println(row)\n}":         1,
		"var grid [][]rune\nfor _, row := range grid {\nfmt.Println(string(row))\n}": 0,
		"var grid [][]rune\nfor y := range grid {\nfmt.Println(y)\n}":                0,
		"fmt.Println(list)": 0,

		refuses + "}\nfmt.Fprintln(w, n)":              1,
		refuses + "return\n}\nfmt.Fprintln(w, n)":      0,
		refuses + "} else {\nfmt.Fprintln(w, n)\n}":    0,
		refuses + "}\nif !ok {\nfmt.Fprintln(w, n)\n}": 0,
		refuses + "}\ng.lock()":                        0,
	} {
		files := filesOf(example)
		d, _ := files.Find("slip.go", "game.play")
		if notes := SuspectsAnywhere(d, files); len(notes) != want {
			t.Errorf("%q: got %v, want %d notes", example, notes, want)
		}
	}
}
