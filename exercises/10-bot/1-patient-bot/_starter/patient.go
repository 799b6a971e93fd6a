package main

//blockfall:change bot.go "var bots = []bot{" -> "var bots = []bot{\npatient(careful{judge}),"

// patient returns a bot that is like who, but saves the last column for an I.
func patient(who bot) bot {
	// TODO: return a bot of a type of your own.
	return who
}
