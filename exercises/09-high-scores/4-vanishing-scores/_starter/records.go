package main

//blockfall:change records.go "if err := scores.Save(r.path, r.top); err != nil {\n\t\treturn err\n\t}" -> "scores.Save(r.path, r.top)"
//blockfall:change scores/file.go "if err := os.MkdirAll(folder, os.ModePerm); err != nil {\n\t\treturn err\n\t}" -> "os.Mkdir(folder, os.ModePerm) // it may be there already"

// usualPath returns a place in the exercise's folder, away from your real scores.
func usualPath() string {
	return filepath.Join("saved", "blockfall", "best.json")
}
