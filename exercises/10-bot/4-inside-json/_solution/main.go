// Inside shows what is in the JSON of its input. Its argument is paths or summary.
package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
)

func main() {
	reports := map[string]report{"paths": paths{}, "summary": &summary{}}
	if len(os.Args) != 2 || reports[os.Args[1]] == nil {
		fmt.Fprintln(os.Stderr, "want paths or summary")
		os.Exit(2)
	}
	r := reports[os.Args[1]]

	var value any
	err := json.NewDecoder(os.Stdin).Decode(&value)
	if err != nil {
		fmt.Fprintln(os.Stderr, "bad JSON")
		os.Exit(1)
	}
	walk(r, "top", value)
	r.finish()
}

// walk gives the report each simple value that is in value.
func walk(r report, path string, value any) {
	switch v := value.(type) {
	case []any:
		for i, item := range v {
			walk(r, fmt.Sprintf("%s[%d]", path, i), item)
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			walk(r, path+"."+key, v[key])
		}
	default:
		r.add(path, value)
	}
}
