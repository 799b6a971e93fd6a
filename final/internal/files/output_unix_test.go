//go:build unix

package files

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAFileThatCanHaveNoBackupIsRefusedAtOnce(t *testing.T) {
	// This name has no room for ".bak", which stops even the superuser.
	paths := []string{filepath.Join(t.TempDir(), strings.Repeat("x", 254))}
	must(t, os.WriteFile(paths[0], []byte("old"), 0o666))
	if os.Getuid() != 0 {
		dir := t.TempDir()
		paths = append(paths, filepath.Join(dir, "game.txt"), filepath.Join(t.TempDir(), "unreadable.txt"))
		must(t, os.WriteFile(paths[1], []byte("old"), 0o666))
		must(t, os.WriteFile(paths[2], []byte("old"), 0o200))
		must(t, os.Chmod(dir, 0o555))
		defer os.Chmod(dir, 0o777)
	}
	for _, path := range paths {
		if _, err := Prepare(path); err == nil || !strings.Contains(err.Error(), "no backup") {
			t.Errorf("%s: got %v, want a refusal", path, err)
		}
	}
}

func TestPrepareLeavesNothingBehind(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "old.txt"), []byte("old"), 0o666))
	for _, name := range []string{"old.txt", "new.txt"} {
		_, err := Prepare(filepath.Join(dir, name))
		must(t, err)
	}
	if got, _ := os.ReadDir(dir); len(got) != 1 {
		t.Errorf("got %v, want only old.txt", got)
	}
}

func TestAPipeNeedsAReader(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	must(t, unix.Mkfifo(path, 0o600))
	if _, err := Prepare(path); err == nil || !strings.Contains(err.Error(), "no program is reading") {
		t.Errorf("got %v, want a refusal", err)
	}

	reader, err := os.OpenFile(path, os.O_RDONLY|noWait, 0)
	must(t, err)
	defer reader.Close()
	out, err := Prepare(path)
	must(t, err)
	_, err = out.Write([]byte("moves:"))
	must(t, err)
	if got, err := io.ReadAll(reader); string(got) != "moves:" {
		t.Errorf("got %q and %v, want the text", got, err)
	}
}
