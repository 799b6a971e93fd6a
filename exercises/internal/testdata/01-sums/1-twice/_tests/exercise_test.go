package main

var figure string

func TestTwice(t *testing.T) {
	for _, n := range []int{3, 4} {
		if got := twice(n); got != 2*n {
			t.Errorf("twice(%d): want %d, got %d", n, 2*n, got)
		}
	}
	figure = fmt.Sprint(twice(21), " points")
}
