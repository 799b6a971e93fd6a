package main

//blockfall:change pile.go "checkPile() *pileError" -> "checkPile() error"
//blockfall:change pile.go "return worst" -> "if worst == nil {\nreturn nil // a nil *pileError would make an error that is not nil\n}\nreturn worst"
