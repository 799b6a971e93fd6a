package main

// A result is the score of one bot.
type result struct {
	name  string // what the bot's String returns
	score int
}

// contest lets all the bots play at once, and does not wait. Each result comes
// on the channel when it is ready, and then the channel is closed.
func contest(bots []bot, play func(bot) int) <-chan result {
	// TODO: write this.
	return nil
}
