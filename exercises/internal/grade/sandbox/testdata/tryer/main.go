// Tryer tries what its arguments say, and prints whether that was refused.
package main

import (
	"errors"
	"io"
	"os"
	"strconv"
	"syscall"
)

var kept []byte

func main() {
	if try(os.Args[1], os.Args[len(os.Args)-1]) != nil {
		os.Stdout.WriteString("refused")
	} else {
		os.Stdout.WriteString("done")
	}
}

func try(what, name string) (err error) {
	switch what {
	case "copy":
		given, _ := os.ReadFile("in.txt")
		typed, _ := io.ReadAll(os.Stdin)
		os.Mkdir("sub", 0o777)
		temporary, _ := os.MkdirTemp("", "gone")
		os.WriteFile(temporary+"/too", nil, 0o666)
		os.RemoveAll(temporary)
		os.WriteFile("draft", []byte(string(given)+" "+string(typed)), 0o666)
		os.Rename("draft", "sub/out.txt")
		os.Stdout.WriteString("out")
		os.Stderr.WriteString("err")
		os.Exit(3)
	case "read":
		_, err = os.ReadFile(name)
	case "write":
		err = os.WriteFile(name, []byte("the learner's"), 0o666)
	case "link":
		err = os.Symlink(name, "link")
	case "environment":
		if os.Getenv(name) == "" {
			err = errors.New("not set")
		}
	case "socket":
		_, err = syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM, 0)
	case "fill":
		for i := 0; i < 40 && err == nil; i++ {
			err = os.WriteFile(strconv.Itoa(i), make([]byte, 1<<20), 0o666)
		}
	case "gap":
		f, _ := os.Create("a")
		f.Seek(40<<20, io.SeekStart)
		_, err = f.WriteString("x")
	case "stretch":
		f, _ := os.Create("a")
		err = f.Truncate(40 << 20)
	case "litter":
		for i := 0; i < 3000 && err == nil; i++ {
			err = os.Mkdir(strconv.Itoa(i), 0o777)
		}
	case "hog":
		kept = make([]byte, 1<<30)
	case "flood":
		os.Stdout.Write(make([]byte, 20<<20))
	case "spin":
	again: // the runner puts no yield in a loop of this kind
		goto again
	}
	return err
}
