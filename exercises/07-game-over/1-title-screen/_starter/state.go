package main

const (
	playing  state = iota // a piece is falling
	closing               // the game is over, and the curtain is closing
	asking                // "Play again?" waits for an answer
	finished              // the answer was no
	title                 // the title screen waits for the player
)
