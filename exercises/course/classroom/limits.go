package classroom

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/blockfall/exercises/course/source"
)

// The limits for one learner. The texts of a Verdict and a Doctor have none:
// the server shortens them.
const (
	MaxFile    = source.MaxFile // bytes in one file
	MaxFolder  = source.MaxTree // bytes in one folder
	MaxWork    = 32 << 20       // bytes in all the folders and their backups
	MaxRequest = 6 << 20        // bytes of JSON
	MaxFiles   = 100            // in one folder
	MaxFolders = 120
	MaxPath    = 120 // bytes in a folder's name, or in a file's path
	MaxDepth   = 5   // parts of a file's path
	MaxText    = 500 // letters with a raised hand

	// A learner may send Burst requests at once, and then Rate in each second.
	// Each Portion bytes that go either way count as one more request.
	Burst, Rate, Portion = 400, 5, 256 << 10
)

// CodeLetters are what a code is made of. They spell no word, and no two look alike.
const CodeLetters = "bcdfghjkmnpqrstvwxz23456789"

// ParseCode returns a code as a slip has it, such as "k7m-x2p-9fd". It does not
// mind capitals, spaces or dashes. It reports false if typed cannot be a code.
func ParseCode(typed string) (code string, ok bool) {
	for _, r := range strings.ToLower(typed) {
		switch {
		case strings.ContainsRune(CodeLetters, r):
			code += string(r)
		case !unicode.IsSpace(r) && !unicode.Is(unicode.Dash, r):
			return "", false
		}
		if len(code) > 9 {
			return "", false
		}
	}
	if len(code) < 9 {
		return "", false
	}
	return code[:3] + "-" + code[3:6] + "-" + code[6:], true
}

// Windows takes these names for devices, and the last for another file's short name.
var reserved = regexp.MustCompile(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)|~[0-9]`)

// ValidName reports whether every system can have a file or a folder of this
// name, and does not hide it.
func ValidName(name string) bool {
	return name != "" && len(name) <= MaxPath && utf8.ValidString(name) &&
		name == strings.Trim(name, ". ") &&
		!strings.ContainsAny(name, `<>:"/\|?*`) &&
		!strings.ContainsFunc(name, unicode.IsControl) &&
		!reserved.MatchString(name)
}

// ValidFolder reports whether the class takes a folder of this name from the top
// of a workspace. It does not take those that the runner keeps there.
func ValidFolder(name string) bool {
	runners := []string{"steps", "vendor", "lessons", "go.mod", "go.sum", "go.work"}
	return ValidName(name) && !source.Ignored(name) && !slices.Contains(runners, strings.ToLower(name))
}

// ValidPath reports whether the class takes a file with this path in a folder.
// A computer leaves the other files out of what it saves.
func ValidPath(name string) bool {
	parts := strings.Split(name, "/")
	invalid := func(part string) bool { return !ValidName(part) }
	return len(name) <= MaxPath && len(parts) <= MaxDepth && !slices.ContainsFunc(parts, invalid)
}

// Check returns a *Refusal if the class would not take w. A computer checks what
// it fetches too, before it writes any of it.
func (w Work) Check() error {
	switch {
	case !ValidFolder(w.Folder):
		return Refuse(Invalid, "The class cannot keep a folder with the name %.130q. Rename it.", w.Folder)
	case len(w.Files) == 0:
		return Refuse(Invalid, "The folder %s has no files.", w.Folder)
	case len(w.Files) > MaxFiles:
		return Refuse(TooLarge, "The folder %s has %d files, and the class takes %d.", w.Folder, len(w.Files), MaxFiles)
	}
	size := 0
	spelling := map[string]string{} // of each file and folder, by its path in small letters
	for _, name := range slices.Sorted(maps.Keys(w.Files)) {
		if !ValidPath(name) {
			return Refuse(Invalid, "The class cannot keep a file with the name %.130q, in %s. Rename it.", name, w.Folder)
		}
		if len(w.Files[name]) > MaxFile {
			return Refuse(TooLarge, "%s/%s has over %d MiB, which is more than the class takes.", w.Folder, name, MaxFile>>20)
		}
		size += len(w.Files[name])
		for part := name; part != "."; part = path.Dir(part) {
			_, isFile := w.Files[part]
			other, found := spelling[strings.ToLower(part)]
			if found && (other != part || isFile) {
				return Refuse(Invalid, "In %s, some computers cannot have both %s and %s. Rename one.", w.Folder, other, name)
			}
			spelling[strings.ToLower(part)] = part
		}
	}
	if size > MaxFolder {
		return Refuse(TooLarge, "The folder %s has over %d MiB, which is more than the class takes.", w.Folder, MaxFolder>>20)
	}
	return nil
}

// Refuse returns a *Refusal.
func Refuse(reason Reason, format string, args ...any) error {
	return &Refusal{reason, fmt.Sprintf(format, args...)}
}
