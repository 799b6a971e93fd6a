package scenes

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/blockfall/exercises/course/standin/hook"
	"example.com/blockfall/exercises/course/standin/player"
)

// BadDisk saves the scores while the disk fails, in one way after another. Each
// failure comes through a function that the lesson's Save calls. A Save that
// does its work with other functions meets no failure, and so passes.
func BadDisk(p *player.Player) {
	remarkOnOpenFile(p)

	hook.Set("os.CreateTemp", func(folder, _ string) (*os.File, error) {
		return nil, &fs.PathError{Op: "open", Path: folder, Err: fs.ErrPermission}
	})
	saveAgain(p, "I saved the scores in a folder where `os.CreateTemp` fails")

	hook.Set("os.CreateTemp", func(folder, pattern string) (*os.File, error) {
		f, err := os.CreateTemp(folder, pattern)
		f.Close() // so every write fails
		return f, err
	})
	saveAgain(p, "I saved the scores on a disk where every write fails")

	const did = "I saved the scores at a path that is not an ordinary file"
	looked, wentOn := false, false
	hook.Set("os.Lstat", func(path string) (fs.FileInfo, error) {
		looked = true
		info, err := os.Lstat(path)
		return device{info}, err
	})
	hook.Set("os.CreateTemp", func(folder, pattern string) (*os.File, error) {
		wentOn = looked
		return os.CreateTemp(folder, pattern)
	})
	if saved := saveAgain(p, did); saved && wentOn {
		p.Complain(did+", and a new file took its place.", "`Save` must return an error for a path such as /dev/null.")
	}
}

// remarkOnOpenFile saves on a good disk, and looks at the file that was read.
func remarkOnOpenFile(p *player.Player) {
	var opened *os.File
	hook.Set("os.Open", func(path string) (f *os.File, err error) {
		opened, err = os.Open(path)
		return opened, err
	})
	saveAgain(p, "I saved the scores")
	if opened != nil && opened.Close() == nil { // a second Close would fail
		p.Remark("The file of scores stays open after it is read, and Windows cannot replace an open file. `Load` must close it.")
	}
}

// A device is a file that says that it is something like /dev/null.
type device struct{ fs.FileInfo }

func (d device) Mode() fs.FileMode { return d.FileInfo.Mode() | fs.ModeDevice }

// saveAgain saves over a file that has one score, and reports whether the game
// says that it did. Either way, the score must last, and no other file may.
func saveAgain(p *player.Player, did string) (saved bool) {
	folder, err := os.MkdirTemp("", "")
	path := filepath.Join(folder, "best.json")
	if err != nil || os.WriteFile(path, []byte(`{"version":1,"scores":[{"score":900}]}`), 0o644) != nil {
		return false // this computer has no place for a file
	}
	defer func() {
		if why := recover(); why != nil {
			p.Complain(did+", and the game panicked.", fmt.Sprint(why), "Return the error before you use the file.")
		}
	}()

	_, _, err = p.Program.LoadScores(path)
	if text, _ := os.ReadFile(path); !strings.Contains(string(text), "900") {
		p.Complain(did+", and the old scores were lost.", "After an error, `Save` must leave the old file alone.")
	}
	if files, _ := os.ReadDir(folder); err != nil && len(files) > 1 {
		p.Complain(did+", and a second file was left in the folder.", "After an error, `Save` must remove its new file.")
	}
	return err == nil
}
