package main

//blockfall:change helpers_test.go "p.shape = clockwise(p.shape)\n\t}" -> "p.shape = clockwise(p.shape)\n}\np.turn = n % 4"
