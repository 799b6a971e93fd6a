package suite

import "testing"

func TestLongRemarksOnTheScores(t *testing.T) {
	needLong(t)
	const (
		warning   = `records.go "lines = append(lines, \"    (not saved)     \")" -> `
		closeLate = `scores/file.go "\tdefer f.Close()\n" -> "" scores/file.go "return l, nil" -> "f.Close(); return l, nil"`
	)
	try(t, []trial{
		{"9", warning + `"lines = append(lines, \"Warning: the scores were not saved\")"`, "remark: *your warning covers"},
		{"9", warning + `"lines = append(lines, \"The scores are not saved\")"`, works},
		{"9", warning + `"drawText(set, 2, boardHeight-1, \"Warning: the scores were not saved\", plain)"`, works},
		{"9", closeLate, "remark: *A damaged file of scores stays open"},
		{"9", closeLate + ` scores/file.go "return nil, fmt" -> "f.Close(); return nil, fmt"`, works},
		{"9", `scores/file.go "errors.Join(Write(f, l), f.Close())" -> "Write(f, l)"`, "remark: *`Save` must close it"},
		{"9", `scores/file.go "CreateTemp(folder" -> "CreateTemp(\"\""`, "remark: *in another folder"},
	})
}
