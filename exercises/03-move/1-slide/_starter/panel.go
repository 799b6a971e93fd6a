package main

//blockfall:change panel.go `"Down        go down",` -> "\"a d         slide\",\n\"Down        go down\","
