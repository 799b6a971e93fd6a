package main

//blockfall:change lines.go "if r.waiting == \"\" {" -> "for !strings.Contains(r.waiting, \"\\n\") {\nif len(r.waiting) >= maxLine {\nr.err = bufio.ErrTooLong\nreturn false\n}"
//blockfall:change lines.go "make([]byte, maxLine)" -> "make([]byte, maxLine-len(r.waiting))"
//blockfall:change lines.go "r.waiting = string" -> "r.waiting += string"
