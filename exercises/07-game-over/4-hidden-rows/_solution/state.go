package main

//blockfall:change state.go "if 2*g.curtain >= boardHeight {" -> "if 2*g.curtain >= visibleRows {"
