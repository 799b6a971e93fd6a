package main

import "testing"

func TestTheFirstCell(t *testing.T) {
	s := screen{}
	drawCell(s.set, 0, 0, "[]", plain)
	expectText(t, s, 2, 0, "[]")
}

func TestACellInsideTheWell(t *testing.T) {
	s := screen{}
	drawCell(s.set, 3, 7, "[]", plain)
	expectText(t, s, 8, 7, "[]")
}

func TestTheLeftWall(t *testing.T) {
	s := screen{}
	drawCell(s.set, -1, 5, "##", plain)
	expectText(t, s, 0, 5, "##")
}

func TestTheRightWall(t *testing.T) {
	s := screen{}
	drawCell(s.set, 10, 5, "##", plain)
	expectText(t, s, 22, 5, "##")
}

func TestTheFloor(t *testing.T) {
	s := screen{}
	drawCell(s.set, 4, 20, "##", plain)
	expectText(t, s, 10, 20, "##")
}
