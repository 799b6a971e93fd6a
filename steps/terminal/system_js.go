package terminal

import "github.com/nsf/termbox-go"

// In the browser, termbox is swapped for a package with the same functions
// that draws on a web page.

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
