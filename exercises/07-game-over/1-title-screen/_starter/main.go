package main

//blockfall:change main.go "err := run(newGame(*seed))" -> "err := run(titleGame(*seed))"
