package main

//blockfall:change state.go "// the answer was no" -> "// the answer was no\ntitle // the title screen waits for the player"
