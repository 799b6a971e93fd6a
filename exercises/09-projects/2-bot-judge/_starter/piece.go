package main

//blockfall:change piece.go "var cells []point" -> "cells := make([]point, 0, 4) // room for all four at once: the bot calls this very often"
