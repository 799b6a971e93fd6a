package terminal

import "github.com/nsf/termbox-go"

// In the browser, termbox is swapped for a package with the same functions
// that draws on a web page. Its key events have their phase in the field N,
// and a release with no key stands for all keys: see pollEvents.
//
// The course's checks and pictures use this file on every system, since they
// swap termbox too.

func start(q *queue) error {
	if err := termbox.Init(); err != nil {
		return err
	}
	termbox.SetOutputMode(termbox.Output256)
	go pollEvents(q)
	return nil
}

func stop() { termbox.Close() }

// The page keeps its own title, and stays quiet.

func setTitle(string) {}
func bell()           {}
