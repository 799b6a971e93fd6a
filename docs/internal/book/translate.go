package book

import (
	"html/template"
	"regexp"
	"strings"
)

// literal matches the words of a sentence that stand for something on the keyboard or
// the screen: a key, a word in capitals such as NEXT or PASS, or the piece called I.
// "Up to" and "Right before" are ordinary English.
var literal = regexp.MustCompile(`\b(?:Up to|Right before|(?:[Tt]he|[Aa]n) (I)|` +
	`((?:Ctrl|Alt|Shift|Cmd)(?:-\w+)*|Space|Enter|Esc|Tab|Backspace|Left|Right|Up|Down|[A-Z]{3,}(?: [A-Z]{2,})*))\b`)

// untranslated marks the code, screens and keys in a page's HTML, so that a
// browser that translates the page leaves them as they are.
func untranslated(body template.HTML) template.HTML {
	var out strings.Builder
	for rest := string(body); rest != ""; {
		text, markup, found := strings.Cut(rest, "<")
		out.WriteString(markLiterals(text))
		if !found {
			break
		}
		tag, after, _ := strings.Cut(markup, ">")
		name, _, _ := strings.Cut(tag, " ")
		if name != "pre" && name != "code" && name != "kbd" {
			out.WriteString("<" + tag + ">")
			rest = after
			continue
		}
		end := "</" + name + ">"
		var content string
		content, rest, _ = strings.Cut(after, end)
		out.WriteString("<" + tag + ` translate="no">` + content + end)
	}
	return template.HTML(out.String())
}

func markLiterals(text string) string {
	return literal.ReplaceAllStringFunc(text, func(match string) string {
		groups := literal.FindStringSubmatch(match)
		word := groups[1] + groups[2]
		if word == "" {
			return match
		}
		return strings.TrimSuffix(match, word) + `<span translate="no">` + word + "</span>"
	})
}
