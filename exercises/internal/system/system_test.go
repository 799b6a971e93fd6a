package system

import (
	"path/filepath"
	"testing"
)

// The go command runs in another folder, where a relative path would mean something else.
func TestTempDirHasAFullPath(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("GOTMPDIR", ".")
	if dir, err := TempDir(); err != nil || !filepath.IsAbs(dir) {
		t.Errorf("want a full path, got %q, %v", dir, err)
	}
}
