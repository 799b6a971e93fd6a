package member

import (
	"os"
	"testing"

	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/internal/study"
)

// The class tells a starter from work by the handout, which study writes.
func TestEveryNewFolderIsSentAsAStarter(t *testing.T) {
	m := newComputer(t, newClass(), nil).Member
	m.Course = &course.Course{Steps: os.DirFS("../../../steps"), Exercises: os.DirFS("../..")}
	s := study.Study{Course: m.Course, Workspace: m.Workspace}
	items := m.items()
	for _, it := range items {
		if _, err := s.Start(t.Context(), it, study.FromCourse); err != nil {
			t.Fatal(err)
		}
	}
	folders, err := m.folders(t.Context(), &state{})
	if err != nil || len(folders) == 0 {
		t.Fatalf("got %d folders and the error %v", len(folders), err)
	}
	for _, f := range folders {
		if !f.IsStarter(items[f.Folder]) {
			t.Errorf("%s is taken for the learner's work", f.Folder)
		}
	}
}
