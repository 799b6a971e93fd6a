package main

import zz_player "example.com/blockfall/exercises/course/standin/player"

func init() {
	p := &runnerProgram
	p.Width, p.Height = boardWidth, boardHeight
	p.ScreenWidth, p.ScreenHeight, p.PanelCol = screenWidth, screenHeight, panelCol
	p.DrawWalls = func(set zz_player.Set) { drawWalls(set) }
	p.DrawHelp = func(set zz_player.Set) { drawHelp(set) }
	p.DrawBoard = func(set zz_player.Set, cells []rune) {
		var b board
		for i, cell := range cells {
			b[i/boardWidth][i%boardWidth] = cell
		}
		drawBoard(set, b)
	}
}
