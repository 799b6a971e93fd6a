package main

import (
	"os"
	"testing"

	"example.com/blockfall/exercises/course"
)

// TestEveryExerciseFitsItsStep is the part of "verify" that needs no compiler.
func TestEveryExerciseFitsItsStep(t *testing.T) {
	c := course.Open(os.DirFS(".."))
	for _, id := range c.IDs() {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			content := load(t, c, id)
			for _, wrong := range content.Wrong {
				if _, err := wrong.Apply(content.Solution); err != nil {
					t.Error(err)
				}
			}
			for _, bug := range content.Bugs {
				if _, err := bug.Apply(content.Given.Code()); err != nil {
					t.Error(err)
				}
			}
		})
	}
}

func load(t *testing.T, c *course.Course, id string) *course.Content {
	t.Helper()
	it, err := c.Item(id)
	if err != nil {
		t.Fatal(err)
	}
	content, err := it.Content()
	if err != nil {
		t.Fatal(err)
	}
	return content
}
