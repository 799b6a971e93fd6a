package main

const (
	bestFile    = "best.txt"       // where the best score is kept between games
	bestFormat  = "blockfall-best" // the first word of the file
	bestVersion = "1"              // the second
)

// loadBest returns the score in the file at path, or 0 if there is no file.
func loadBest(path string) (int, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, os.ErrNotExist) {
		return 0, nil
	}
	if err != nil {
		return 0, err // it names the file already
	}

	words := strings.Fields(string(data))
	if len(words) != 3 || words[0] != bestFormat {
		return 0, fmt.Errorf("%s is damaged: fix it, or move it away", path)
	}
	if words[1] != bestVersion {
		return 0, fmt.Errorf("%s has version %q, but this game reads only %s", path, words[1], bestVersion)
	}
	score, err := strconv.Atoi(words[2])
	if err != nil || score < 0 {
		return 0, fmt.Errorf("%s is damaged: %q is not a score", path, words[2])
	}
	return score, nil
}

// saveBest puts score in the file at path, unless the score there is as good.
func saveBest(path string, score int) error {
	old, err := loadBest(path)
	if err != nil {
		return err
	}
	if score <= old {
		return nil
	}

	text := fmt.Sprintf("%s %s\n%d\n", bestFormat, bestVersion, score)
	newPath := path + ".new"
	err = os.WriteFile(newPath, []byte(text), 0o644)
	if err != nil {
		return err
	}
	return os.Rename(newPath, path)
}
