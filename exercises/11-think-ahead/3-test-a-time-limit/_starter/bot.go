package main

//blockfall:change bot.go "\thasty{},\n" -> "hasty{},\ndreamy{},\n"

// dreamy is a bot that takes its time.
type dreamy struct{}

func (dreamy) String() string { return "dreamy" }

func (dreamy) mark(b board, p piece, next rune) int {
	time.Sleep(300 * time.Millisecond)
	return careful{judge}.mark(b, p, next)
}
