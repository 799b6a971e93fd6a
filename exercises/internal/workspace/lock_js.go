package workspace

import "os"

// heldElsewhere is never true in a page, where each runner has a file system of its own.
func heldElsewhere(*os.File) bool { return false }
