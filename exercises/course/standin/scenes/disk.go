package scenes

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/blockfall/exercises/course/standin/hook"
	"example.com/blockfall/exercises/course/standin/player"
	"github.com/nsf/termbox-go"
)

// Two texts for a file of scores.
const (
	oneScore = `{"version":1,"scores":[{"score":900}]}`
	damaged  = "Dear diary"
)

// BadDisk saves the scores while the disk fails, in one way after another. Each
// failure comes through a function that the lesson's Save calls. A Save that
// does its work with other functions meets no failure, and so passes.
func BadDisk(p *player.Player) {
	remarkOnOpenFile(p)
	remarkOnNewFile(p)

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

	if p.Program.Step == 9 {
		remarkOnWideWarning(p)
	}
}

// write makes text the contents of a file, and reports whether this computer has a place for it.
func write(path, text string) bool { return os.WriteFile(path, []byte(text), 0o644) == nil }

// remarkOnWideWarning loses with a damaged file, and looks at the help beside the warning.
func remarkOnWideWarning(p *player.Player) {
	const lessonsWidth = 20 // beside a narrower well, the lesson's own warning covers the help
	if p.Program.PanelCol < lessonsWidth {
		return
	}
	path, flags := scoresFile(p, "warning.json")
	f := start(p, flags...)
	help := player.Drawn(p.Program.DrawHelp)
	if !p.Screen().Has(help, f.offset) || !write(path, damaged) {
		return
	}
	f.Lose()
	p.Wait(player.Moment)

	// A table that covers the help with no warning has its own remark.
	if write(path, oneScore) {
		_, draw, _ := p.Program.LoadScores(path)
		draw(func(col, row int, _ rune, fg, bg termbox.Attribute) { help.Set(col, row, ' ', fg, bg) })
	}
	if !p.Screen().Has(help, f.offset) {
		p.Remark("When the scores cannot be saved, your warning covers a part of the list of keys. Make it shorter, in `draw` in `records.go`.")
	}
}

// remarkOnOpenFile reads a good file and a damaged one, and looks whether each is closed.
func remarkOnOpenFile(p *player.Player) {
	var opened *os.File
	hook.Set("os.Open", func(path string) (f *os.File, err error) {
		opened, err = os.Open(path)
		return opened, err
	})
	saveAgain(p, "I saved the scores")
	if wasOpen(opened) {
		p.Remark("The file of scores stays open after it is read, and Windows cannot replace an open file. `Load` must close it.")
	} else if path, _ := scoresFile(p, "damaged.json"); write(path, damaged) {
		p.Program.LoadScores(path)
		if wasOpen(opened) {
			p.Remark("A damaged file of scores stays open after it is read. `Load` must close it after an error of `Read` too.")
		}
	}
}

// remarkOnNewFile saves on a good disk, and looks at the file that was written.
func remarkOnNewFile(p *player.Player) {
	var made *os.File
	hook.Set("os.CreateTemp", func(folder, pattern string) (f *os.File, err error) {
		made, err = os.CreateTemp(folder, pattern)
		return made, err
	})
	saveAgain(p, "I saved the scores")
	if wasOpen(made) {
		p.Remark("The new file of scores stays open, and Windows cannot rename an open file. `Save` must close it first.")
	} else if made != nil && filepath.Dir(made.Name()) == filepath.Clean(os.TempDir()) {
		p.Remark("`Save` makes its new file in another folder, and `os.Rename` cannot move a file to another disk. Give `os.CreateTemp` the folder of `path`.")
	}
}

// wasOpen closes f, and reports whether nobody had: a second Close fails.
func wasOpen(f *os.File) bool { return f != nil && f.Close() == nil }

// A device is a file that says that it is something like /dev/null.
type device struct{ fs.FileInfo }

func (d device) Mode() fs.FileMode { return d.FileInfo.Mode() | fs.ModeDevice }

// saveAgain saves over a file that has one score, and reports whether the game
// says that it did. Either way, the score must last, and no other file may.
func saveAgain(p *player.Player, did string) (saved bool) {
	folder, err := os.MkdirTemp("", "")
	path := filepath.Join(folder, "best.json")
	if err != nil || !write(path, oneScore) {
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
