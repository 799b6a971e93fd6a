package main

func TestTwice(t *testing.T) {
	if twice(2) != 4 {
		t.Error("want 4")
	}
}
