package main

//blockfall:change panel.go `"q           quit",` -> "\"p           pause\",\n\"q           quit\","
