package main

//blockfall:change panel.go "helpRow+6" -> "helpRow+10"
//blockfall:change panel.go `"q           quit",` -> "\"g           garbage\",\n\"q           quit\","
