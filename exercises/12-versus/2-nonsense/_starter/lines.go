package main

//blockfall:change link.go "*bufio.Scanner" -> "*lineReader"
//blockfall:change link.go "lines := bufio.NewScanner(conn)\n\tlines.Buffer(nil, maxLine)\n\tlines.Split(wholeLines)" -> "lines := &lineReader{from: conn}"
//blockfall:delete wholeLines

// A lineReader hands out lines, with the same methods as a bufio.Scanner.
type lineReader struct {
	from    io.Reader
	waiting string // what has been read, and not yet handed out
	line    string
	err     error
}

// Scan waits for the next line, and reports whether there is one.
func (r *lineReader) Scan() bool {
	r.line = ""
	if r.waiting == "" {
		buffer := make([]byte, maxLine)
		n, err := r.from.Read(buffer)
		if err != nil {
			r.err = err
			return false
		}
		r.waiting = string(buffer[:n])
	}
	r.line, r.waiting, _ = strings.Cut(r.waiting, "\n")
	return true
}

// Text returns the line that Scan found, without its end.
func (r *lineReader) Text() string {
	return strings.TrimSuffix(r.line, "\r")
}

// Err says why Scan returned false. For a line that is too long,
// link.read expects bufio.ErrTooLong.
func (r *lineReader) Err() error {
	return r.err
}
