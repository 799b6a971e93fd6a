package main

func TestAGoodHost(t *testing.T) {
	l, said, err := greetHost("blockfall 1 10x20\nseed 18446744073709551615\ngarbage 2\n")
	if want := "blockfall 1 10x20\n"; said != want {
		t.Errorf("the guest said %q, want %q", said, want)
	}
	if want := uint64(18446744073709551615); l.seed != want || err != nil {
		t.Errorf("got the seed %d and the error %v, want %d and none", l.seed, err, want)
	}
	if !l.lines.Scan() || l.lines.Text() != "garbage 2" {
		t.Errorf("the line after the seed: got %q, want %q", l.lines.Text(), "garbage 2")
	}
}

func TestABadHost(t *testing.T) {
	tests := []struct{ name, answer string }{
		{"another version", "blockfall 2 10x20\nseed 7\n"},
		{"another well", "blockfall 1 10x21\nseed 7\n"},
		{"no hello", "\x1b[2J\nseed 7\n"},
		{"no seed", "blockfall 1 10x20\n"},
		{"a bad seed", "blockfall 1 10x20\nseed \x1b[2J\n"},
	}
	for _, test := range tests {
		_, _, err := greetHost(test.answer)
		if err == nil {
			t.Errorf("%s: got no error, want one", test.name)
		} else if strings.Contains(err.Error(), "\x1b") {
			t.Errorf("%s: got the error %q, want none of the host's text in it", test.name, err)
		}
	}
}
