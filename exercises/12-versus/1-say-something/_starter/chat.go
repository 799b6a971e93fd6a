package main

//blockfall:change message.go "\"lost\" or \"again\"" -> "\"say\", \"lost\" or \"again\""
//blockfall:change message.go "how many rows\n" -> "how many rows\ntext string // for \"say\": the words\n"
//blockfall:change match.go "theyAgree bool" -> "theyAgree bool\nheard string // what the opponent said last"
//blockfall:change match.go "m.agree()\n\t} else {" -> "m.agree()\n} else if text := phrases[ev.Ch]; text != \"\" {\nm.say(text)\n} else {"
//blockfall:change match.go "drawBoard(right, m.theirs)" -> "drawBoard(right, m.theirs)\ndrawSpeech(right, m.heard)"
//blockfall:change link.go "m.agree()" -> "m.reply()\nm.agree()"
//blockfall:change panel.go "\"q           quit\"," -> "\"1 2 3       talk\",\n\"q           quit\","

// maxSaid is the most characters that a player can say at once.
const maxSaid = 20

// phrases holds what each key says.
var phrases = map[rune]string{'1': "Good luck!", '2': "Take that!", '3': "Well played."}

// say sends some words to the opponent.
func (m *match) say(text string) {
	m.send(message{kind: "say", text: text})
}

// reply is the bot's side of a talk. It answers, once, whatever it has heard.
func (m *match) reply() {
	switch m.heard {
	case "":
	case phrases['1']:
		m.say("I need no luck.")
	case phrases['2']:
		m.say("Is that all?")
	default:
		m.say("Thank you, human.")
	}
	m.heard = ""
}

// drawSpeech writes text in the middle of the floor of a well.
func drawSpeech(set setCell, text string) {
	if text != "" {
		drawText(set, (wellCols-len(text))/2-1, boardHeight, " "+text+" ", solid)
	}
}
