// Where there is no vendor folder, an overlay puts the stand-in's termbox here. The folder is on
// the disk only because "go vet" must enter it. A go.mod keeps it in every copy of the course.
module github.com/nsf/termbox-go
