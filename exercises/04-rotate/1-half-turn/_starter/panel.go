package main

//blockfall:change panel.go "helpRow+6" -> "helpRow+10"
//blockfall:change panel.go `"Space       new piece",` -> "\"v           half turn\",\n\"Space       new piece\","
