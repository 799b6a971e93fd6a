package main

//blockfall:change panel.go "helpRow+6" -> "helpRow+10"
//blockfall:change panel.go `"Down        go down",` -> "\"a d         slide\",\n\"Down        go down\","
