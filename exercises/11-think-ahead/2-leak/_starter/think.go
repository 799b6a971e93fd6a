package main

//blockfall:delete queue
//blockfall:change main.go "g.draw(termbox.SetCell)" -> "g.draw(termbox.SetCell)\ndrawText(termbox.SetCell, panelCol, helpRow+7, fmt.Sprint(\"GOROUTINES \", runtime.NumGoroutine()), plain)"

// A report is a worker's mark for the plan with this number.
type report struct {
	job, mark int
}

// markAll returns a bot's mark for each plan, and works on every core.
// If ctx is cancelled it stops early, and some marks are missing.
func markAll(ctx context.Context, who bot, b board, plans []plan, next rune) []int {
	jobs := make(chan int, len(plans))
	reports := make(chan report)
	for range runtime.NumCPU() {
		go func() {
			for i := range jobs {
				if ctx.Err() != nil {
					return
				}
				reports <- report{i, who.mark(b, plans[i].landed, next)}
			}
		}()
	}
	for i := range plans {
		jobs <- i
	}

	marks := make([]int, len(plans))
	for range plans {
		select {
		case r := <-reports:
			marks[r.job] = r.mark
		case <-ctx.Done():
			return marks
		}
	}
	return marks
}
