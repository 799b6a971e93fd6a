// Howlong reads numbers of seconds, and prints them as days, hours, minutes and seconds.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
)

// The units of time, in seconds.
const (
	minute = 60
	hour   = 60 * minute
	day    = 24 * hour
)

func main() {
	input := bufio.NewScanner(os.Stdin)
	for input.Scan() {
		total, err := strconv.Atoi(input.Text())
		if err != nil {
			fmt.Println("that is not a number")
		} else if total < 0 {
			fmt.Println("time cannot be negative")
		} else {
			printTime(total)
		}
	}
}

// printTime prints a number of seconds, starting with the largest unit that fits.
func printTime(total int) {
	days := total / day
	hours := total % day / hour
	minutes := total % hour / minute
	seconds := total % minute

	if total < minute {
		fmt.Println(seconds, "s")
	} else if total < hour {
		fmt.Println(minutes, "min", seconds, "s")
	} else if total < day {
		fmt.Println(hours, "h", minutes, "min", seconds, "s")
	} else {
		fmt.Println(days, "d", hours, "h", minutes, "min", seconds, "s")
	}
}
