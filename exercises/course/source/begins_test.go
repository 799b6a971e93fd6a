package source

import "testing"

func TestBegins(t *testing.T) {
	for _, c := range []struct {
		line, name string
		ok         bool
	}{
		{"func inside(x, y int) bool {", "inside", true},
		{"func (g *game) try(q piece) bool", "game.try", true},
		{"func(g*game)try(", "game.try", true},
		{"func (*game) try() {", "game.try", true},
		{"func (g: game) try():", "game.try", true},
		{"func (l *list[K, V]) größe() int {", "list.größe", true},
		{"type board [20][10]color", "board", true},
		{"const (", "", true},
		{"func (g *game) {", "", true},
		{"function move() {", "", false},
		{"\tvar n int", "", false},
		{"variable = 3", "", false},
	} {
		if name, ok := Begins(c.line); name != c.name || ok != c.ok {
			t.Errorf("Begins(%q): got %q and %t, want %q and %t", c.line, name, ok, c.name, c.ok)
		}
	}
}
