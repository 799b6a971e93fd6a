package main

// run takes over the terminal until the player quits.
func run(g *game) error {
	events, err := terminal.Open()
	if err != nil {
		return err
	}
	defer terminal.Close()

	g.setOpening()
	play(g, events)
	return nil
}
