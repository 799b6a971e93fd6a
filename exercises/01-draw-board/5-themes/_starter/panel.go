package main

//blockfall:change panel.go `"q           quit",` -> "\"t           theme\",\n\"q           quit\","
