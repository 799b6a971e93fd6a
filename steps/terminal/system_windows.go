package terminal

import (
	"errors"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"unsafe"

	"github.com/nsf/termbox-go"
)

var (
	kernel32        = syscall.NewLazyDLL("kernel32.dll")
	getConsoleTitle = kernel32.NewProc("GetConsoleTitleW")
	setConsoleTitle = kernel32.NewProc("SetConsoleTitleW")
	flushInput      = kernel32.NewProc("FlushConsoleInputBuffer")

	oldTitle []uint16 // nil until SetTitle is called
	signals  chan os.Signal
)

func start(q *queue) error {
	discardInput()
	if !hasConsole() || termbox.Init() != nil {
		return errors.New("there is no terminal here: run this in Windows Terminal, with PowerShell or Command Prompt")
	}
	// Go reports Ctrl-Break and a closing window as these two signals.
	signals = make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func(signals <-chan os.Signal) {
		select {
		case <-signals:
			q.post(ctrlC)
		case <-q.closed:
		}
	}(signals)
	go pollEvents(q)
	return nil
}

// discardInput throws away what has been typed and not read yet.
func discardInput() {
	if console, err := os.OpenFile("CONIN$", os.O_RDWR, 0); err == nil {
		flushInput.Call(console.Fd())
		console.Close()
	}
}

// hasConsole reports whether input, output or errors are connected to a console.
// Git Bash and some editors give a program a hidden one and three pipes, and
// termbox would draw where nobody can see.
func hasConsole() bool {
	var mode uint32
	return slices.ContainsFunc([]syscall.Handle{syscall.Stdin, syscall.Stdout, syscall.Stderr}, func(h syscall.Handle) bool {
		return syscall.GetConsoleMode(h, &mode) == nil
	})
}

func stop() {
	signal.Stop(signals)
	if oldTitle != nil {
		setConsoleTitle.Call(uintptr(unsafe.Pointer(&oldTitle[0])))
		oldTitle = nil
	}
	termbox.Close()
}

func setTitle(title string) {
	if oldTitle == nil {
		oldTitle = make([]uint16, 1024)
		getConsoleTitle.Call(uintptr(unsafe.Pointer(&oldTitle[0])), uintptr(len(oldTitle)))
	}
	if text, err := syscall.UTF16PtrFromString(title); err == nil {
		setConsoleTitle.Call(uintptr(unsafe.Pointer(text)))
	}
}

func bell() {
	if console, err := os.OpenFile("CONOUT$", os.O_WRONLY, 0); err == nil {
		console.WriteString("\a")
		console.Close()
	}
}
