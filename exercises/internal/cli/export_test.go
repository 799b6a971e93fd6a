package cli

import (
	"path/filepath"
	"testing"
)

func TestExport(t *testing.T) {
	fresh(t)
	game := filepath.Join(t.TempDir(), "game")
	run(t, "export 1", 2, "an ID and a folder")
	run(t, "export -with 3.4, 5.1 1 "+game, 2, "3.4,5.1")
	run(t, "export -with 1.1 1 "+game, 2, `cannot add "1.1"`)
	run(t, "export 1 "+game, 1, "not started")
	run(t, "start 1", 0)
	run(t, "export 1 "+game, 1, "no game")

	run(t, "solution -apply 1", 0)
	save(t, "01-draw-board/mine.go", "package main\n\nimport \"example.com/blockfall/geom\"\n\nvar two = geom.Two\n")
	save(t, "geom/geom.go", "package geom\n\nconst Two = 2\n")
	run(t, "export -module example.org/me/well 1 "+game, 0, "as the module example.org/me/well", "Its tests pass")
	run(t, "export 1 "+game, 1, "left as it is")
	run(t, "export 1 "+filepath.Join(game, "terminal"), 1, "not an export")
}
