package main

func TestTwice(t *testing.T) {
	if twice(3) != 6 {
		t.Error("want 6")
	}
}
