package main

//blockfall:change think.go "jobs <- i\n\t}" -> "jobs <- i\n}\nclose(jobs)"
//blockfall:change think.go "make(chan report)" -> "make(chan report, len(plans)) // with room, in case nobody is listening"
