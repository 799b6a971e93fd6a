package main

func TestTheFirstCell(t *testing.T) {
	s := screen{}
	drawCell(s.set, 0, 0, "[]", plain)
	expectText(t, s, 2, 0, "[]")
}
