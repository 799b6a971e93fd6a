package main

//blockfall:change panel.go "\"Left Right  move\",\n\t\t\"Down        go down\",\n\t\t\"Up x        turn\",\n\t\t\"z           turn back\",\n\t\t\"Space       drop\"," -> "\"Space  fast or slow\",\n\"p      pause or go on\","
//blockfall:change panel.go "q           quit" -> "q      quit"
