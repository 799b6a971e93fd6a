package puzzle

// Read returns the rows of a puzzle, from the top down. Each has width cells.
func Read(r io.Reader, width int) ([]string, error) {
	data, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	text := strings.TrimPrefix(string(data), "\uFEFF")

	var rows []string
	for i, line := range strings.Split(text, "\n") {
		row := strings.TrimSpace(line)
		if row == "" {
			continue
		}
		if err := checkRow(row, width); err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// checkRow returns nil if row can lie in a well of this width.
func checkRow(row string, width int) error {
	for _, ch := range row {
		if !strings.ContainsRune(Cells, ch) {
			return fmt.Errorf("%w: %q is not one of %s", ErrBadRow, ch, Cells)
		}
	}
	if len(row) != width {
		return fmt.Errorf("%w: it has %d cells, not %d", ErrBadRow, len(row), width)
	}
	if !strings.ContainsRune(row, '.') {
		return fmt.Errorf("%w: it is full", ErrBadRow)
	}
	return nil
}
