package main

// contest lets all the bots play at once, and does not wait. Each result comes
// on the channel when it is ready, and then the channel is closed.
func contest(bots []bot, play func(bot) int) <-chan result {
	results := make(chan result, len(bots)) // with room, in case nobody is listening
	var players sync.WaitGroup
	for _, who := range bots {
		players.Go(func() {
			results <- result{who.String(), play(who)}
		})
	}
	go func() {
		players.Wait()
		close(results)
	}()
	return results
}
