package disk

import "os"

// HeldElsewhere is never true in a page, where each runner has a file system of its own.
func HeldElsewhere(*os.File) bool { return false }
