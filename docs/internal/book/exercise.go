package book

// writeHelp shows the hints of the exercise in dir, folded.
func (b *book) writeHelp(p *page, dir string) (string, error) {
	name := dir + "/hints.md"
	if !b.exists(name) {
		return "", nil
	}
	source, err := b.read(name)
	if err != nil {
		return "", err
	}
	body, err := b.render(p, name, source)
	return "<details><summary>Hints</summary>\n" + body + "</details>\n", err
}
