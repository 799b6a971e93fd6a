package book

import "html/template"

// These give other pages the book's look for Go code, which need not compile.
// The pages must link to book.css and code.css.

// Listing returns code as HTML, with numbered lines. If mark is the number of a
// line, that line has the id "marked".
func Listing(code string, mark int) template.HTML {
	lines := codeLines(code, true)
	if 0 < mark && mark <= len(lines) {
		lines[mark-1].id = "marked"
	}
	return template.HTML(figure("code numbered", "", lines))
}

// Excerpt returns a part of a file as HTML.
func Excerpt(code string) template.HTML {
	return template.HTML(figure("code", "", codeLines(code, true)))
}

// Changes returns, as HTML, the lines that differ between two versions of a file.
func Changes(before, after string) template.HTML {
	return template.HTML(figure("code diff", "", diffLines(before, after)))
}
