package check

import (
	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/source"
)

// Untouched reports whether the learner has changed no code in what they were handed.
func Untouched(it *course.Item, work Work) bool {
	content, err := it.Content()
	if err != nil {
		return false
	}
	shape := Own(content, work.Files).Shape()
	return shape == Own(content, content.Starter).Shape() || shape == work.Handed.Code && !work.Handed.Answer
}

// SameCode reports whether two folders hold the same game, comments and layout apart.
func SameCode(a, b source.Files) bool { return a.Code().Shape() == b.Code().Shape() }
