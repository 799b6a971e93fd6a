package main

import "testing"

func TestBetterFirst(t *testing.T) {
	tests := []struct {
		rule         string
		above, below team
	}{
		{"more points", team{"Owls", 4, -1}, team{"Bears", 3, 5}},
		{"a higher goal difference", team{"Owls", 3, 2}, team{"Bears", 3, 1}},
		{"the alphabet", team{"Bears", 3, 1}, team{"Owls", 3, 1}},
	}
	for _, test := range tests {
		got := betterFirst(test.above, test.below)
		if got >= 0 {
			t.Errorf("%s: got %d, want a number below zero", test.rule, got)
		}
	}
}
