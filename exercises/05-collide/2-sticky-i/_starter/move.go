package main

//blockfall:change move.go "for _, dx := range kicks(p.kind) {\n\t\tif g.try(p.moved(dx, 0)) {" -> "for _, step := range kickSteps {\np = p.moved(step, 0)\nif abs(step) >= len(s) {\nreturn // too far for a piece of this size\n}\nif g.try(p) {"
