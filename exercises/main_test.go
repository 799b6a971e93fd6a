package main

import (
	"os"
	"reflect"
	"testing"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/steps"
)

// TestEveryExerciseFitsItsStep is the part of "verify" that needs no compiler.
// It also proves that the runner carries every file that an exercise has.
func TestEveryExerciseFitsItsStep(t *testing.T) {
	carried := &course.Course{Steps: steps.Files, Exercises: exercises}
	onDisk := &course.Course{Steps: os.DirFS("../steps"), Exercises: os.DirFS(".")}
	for _, id := range onDisk.IDs() {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			content := load(t, carried, id)
			if !reflect.DeepEqual(content, load(t, onDisk, id)) {
				t.Error("a file is not embedded: see the go:embed lines in exercises/main.go and steps/embed.go")
			}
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
