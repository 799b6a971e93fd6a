package rules_test

import (
	"fmt"
	"log"
	"strings"
	"time"

	"example.com/blockfall/final/rules"
)

func Example() {
	g, err := rules.New(rules.Setup{Width: 6, Height: 4, Queue: "IO"})
	if err != nil {
		log.Fatal(err)
	}
	for _, a := range []rules.Action{rules.Left, rules.Drop, rules.Right, rules.Right, rules.Drop} {
		g.Do(a)
	}
	fmt.Println(strings.Join(g.Board().Rows(), "\n"))
	fmt.Println("lines:", g.Lines(), "score:", g.Score())
	// Output:
	// ......
	// ......
	// ......
	// ....OO
	// lines: 1 score: 112
}

// A game can start in the middle. This T turns into a slot.
func ExampleNew() {
	g, err := rules.New(rules.Setup{Piece: 'T', Turn: 1, Board: []string{
		"#@........",
		".@@#######",
		"#@########",
	}})
	if err != nil {
		log.Fatal(err)
	}
	g.Do(rules.Clockwise)
	g.Do(rules.Drop)
	c := g.LastClear()
	fmt.Println(c.Spin == rules.TSpin, c.Lines, c.Points)
	// Output: true 2 1200
}

// The game has no clock of its own. You tell it how much time has passed.
func ExampleGame_Advance() {
	g, err := rules.New(rules.Setup{Rules: rules.Classic})
	if err != nil {
		log.Fatal(err)
	}
	g.Advance(2 * time.Second)
	wait, _ := g.Deadline()
	fmt.Println("rows fallen:", g.Piece().Y, "next in:", wait)
	// Output: rows fallen: 2 next in: 700ms
}

// Try looks ahead, and leaves the game as it is.
func ExampleGame_Try() {
	g, err := rules.New(rules.Setup{Queue: "O"})
	if err != nil {
		log.Fatal(err)
	}
	p, ok := g.Try(g.Piece(), rules.Left)
	for ok {
		p, ok = g.Try(p, rules.Left)
	}
	fmt.Println("it is in column", g.Piece().X, "and could reach column", p.X)
	// Output: it is in column 4 and could reach column 0
}
