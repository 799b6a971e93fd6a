package main

func shout(s string) string {
	return s + "!"
}
