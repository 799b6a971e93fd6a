package main

//blockfall:change panel.go `"q           quit",` -> "\"f           fast/slow\",\n\"q           quit\","
