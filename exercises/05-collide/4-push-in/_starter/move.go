package main

//blockfall:change move.go "s, at the first kick where that fits." -> "s, if that fits after a push out of the wall."
//blockfall:change move.go "for _, dx := range kicks(p.kind) {\n\t\tif g.try(p.moved(dx, 0)) {\n\t\t\treturn\n\t\t}\n\t}" -> "g.try(p.moved(wallPush(p), 0))"
