package main

//blockfall:change draw.go "drawNext(set, g.next)" -> "drawNext(set, g.queue)"
