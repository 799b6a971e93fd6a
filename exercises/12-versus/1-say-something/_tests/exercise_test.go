package main

func TestALineThatSaysSomething(t *testing.T) {
	for _, text := range []string{"Good luck!", "~", "lost", "say say", " two  spaces ", "100%d", strings.Repeat("a", 20)} {
		msg, line := message{kind: "say", text: text}, "say "+text
		if got := msg.String(); got != line {
			t.Fatalf("the String of a message with the text %q: got %q, want %q", text, got, line)
		}
		if got, err := parse(line); got != msg || err != nil {
			t.Fatalf("parse(%q):\ngot  the kind %q, the text %q and the error %v\nwant the kind \"say\", the text %q and no error",
				line, got.kind, got.text, err, text)
		}
	}
}

func TestOnlyPlainWordsGetIn(t *testing.T) {
	tests := []struct{ name, line string }{
		{"no text", "say"},
		{"an empty text", "say "},
		{"no space", "sayHi"},
		{"21 characters", "say " + strings.Repeat("a", 21)},
		{"a code that clears the screen", "say \x1b[2J"},
		{"a tab at the end", "say Hi\t"},
		{"the character before ' '", "say a\x1fb"},
		{"the character after '~'", "say a\x7fb"},
		{"a letter that is not English", "say café"},
		{"a byte that is no character", "say \x9b2J"},
	}
	for _, test := range tests {
		if _, err := parse(test.line); !errors.Is(err, errNonsense) {
			t.Fatalf("%s: parse(%q): got the error %v, want errNonsense", test.name, test.line, err)
		}
	}
}

func TestTheOpponentHearsTheLastWords(t *testing.T) {
	m := newMatch(1, hasty{})
	for _, text := range []string{"Good luck!", "Take that!"} {
		m.receive(message{kind: "say", text: text})
		m.receive(message{kind: "well"})
		if m.heard != text {
			t.Fatalf("after say %s, and then a well: got %q in m.heard, want %q", text, m.heard, text)
		}
	}
}

func TestThisIsVersion2(t *testing.T) {
	if want := "blockfall 2 10x20"; hello != want || checkHello(want) != nil {
		t.Fatalf("our first line: got %q, want %q, and that checkHello accepts it", hello, want)
	}
	if checkHello("blockfall 1 10x20") == nil {
		t.Error("a hello of version 1: got no error, want one")
	}
}

func TestRefusedWordsStayOutOfTheError(t *testing.T) {
	if _, err := parse("say " + clearScreen); err != nil {
		expectHarmless(t, "the error of parse for bad words", err.Error(),
			"Return errNonsense, and add nothing from the line")
	}
}
