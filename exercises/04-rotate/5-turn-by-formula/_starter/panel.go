package main

//blockfall:change panel.go "kind, shape: shapes[kind], x" -> "kind, blocks: blocksOf(shapes[kind]), x"
