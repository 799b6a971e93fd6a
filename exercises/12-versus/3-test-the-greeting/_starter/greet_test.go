package main

// greetHost lets a guest greet a host that sends answer, in one write, and then
// closes. It returns the guest's link, all that the guest said, and the error
// from greet. Keep the answer shorter than maxLine.
func greetHost(answer string) (*link, string, error) {
	near, far := net.Pipe()
	said := make(chan string)
	go func() {
		data, _ := io.ReadAll(far) // until one end is closed
		said <- string(data)
	}()
	go func() {
		io.WriteString(far, answer)
		far.Close()
	}()

	l := newLink(near, 0)
	err := l.greet()
	near.Close()
	return l, <-said, err
}

func TestAGoodHost(t *testing.T) {
	l, _, err := greetHost("blockfall 1 10x20\nseed 7\n")
	if l.seed != 7 || err != nil {
		t.Errorf("got the seed %d and the error %v, want 7 and none", l.seed, err)
	}
	// TODO: test all five rules, here or in tests of their own.
}
