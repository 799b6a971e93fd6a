package main

//blockfall:change message.go "return fmt.Sprint(\"garbage \", m.rows)" -> "return fmt.Sprint(\"garbage \", m.rows)\ncase \"say\":\nreturn \"say \" + m.text"
//blockfall:change message.go "switch kind {" -> "switch kind {\ncase \"say\":\nif safeToShow(rest) {\nreturn message{kind: kind, text: rest}, nil\n}"
//blockfall:change match.go "m.theyAgree = true" -> "m.theyAgree = true\ncase \"say\":\nm.heard = msg.text"
//blockfall:change meet.go "protocol = 1" -> "protocol = 2"

// safeToShow reports whether text is short, and has only plain characters.
func safeToShow(text string) bool {
	for _, ch := range text {
		if ch < ' ' || ch > '~' {
			return false
		}
	}
	return len(text) >= 1 && len(text) <= maxSaid
}
