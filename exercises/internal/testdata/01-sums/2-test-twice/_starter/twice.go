package main

func twice(n int) int {
	return n + n
}
