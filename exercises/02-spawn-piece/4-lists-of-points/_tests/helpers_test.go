package main

//blockfall:delete expectShape

// expectPoints checks four points against a picture in which # is a point.
func expectPoints(t *testing.T, what string, points []point, want ...string) {
	t.Helper()
	got := make([]string, len(want))
	for y, row := range want {
		for x := range len(row) {
			if slices.Contains(points, point{x, y}) {
				got[y] += "#"
			} else {
				got[y] += "."
			}
		}
	}
	if !slices.Equal(got, want) {
		t.Fatalf("%s:%s\nyour points are %v", what, sideBySide(nil, want, got), points)
	}
	if len(points) != 4 {
		t.Fatalf("%s: got %d points, %v, want 4", what, len(points), points)
	}
}
