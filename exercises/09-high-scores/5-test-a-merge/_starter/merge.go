package main

//blockfall:change main.go "flag.Parse()" -> "friend := flag.String(\"merge\", \"\", \"add the high scores in this `file` to yours\")\nflag.Parse()"
//blockfall:change main.go "r := &records{path: *path}" -> "if *friend != \"\" {\nif err := merge(*path, *friend); err != nil {\nfmt.Fprintln(os.Stderr, err)\nos.Exit(1)\n}\n}\n\nr := &records{path: *path}"

// usualPath returns a place in the exercise's folder, away from your real scores.
func usualPath() string {
	return "best.json"
}

// merge adds the entries in the file theirs to the file ours.
func merge(ours, theirs string) error {
	more, err := scores.Load(theirs)
	if err != nil {
		return fmt.Errorf("cannot read your friend's scores: %w", err)
	}
	list, err := scores.Load(ours)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot read your own scores: %w", err)
	}
	for _, e := range more {
		if !slices.Contains(list, e) {
			list = list.With(e)
		}
	}
	return scores.Save(ours, list)
}
