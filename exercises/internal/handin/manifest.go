package handin

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/blockfall/exercises/course/source"
)

const (
	version      = 2
	manifestFile = ".blockfall/hand-in.json"

	maxNames      = 12
	maxNameLength = 80 // in letters
)

// A Manifest says whose a hand-in is. Version 1 has no names.
type Manifest struct {
	Version  int      `json:"version"`
	Name     string   `json:"name,omitempty"`
	Partners []string `json:"partners,omitempty"`
}

// ErrNewer is the error for a format that this version does not know.
var ErrNewer = errors.New("a newer version of the course made this hand-in: update the course")

// Names returns the learner's name, and then their partners'.
func (m Manifest) Names() []string {
	if m.Name == "" {
		return nil
	}
	return append([]string{m.Name}, m.Partners...)
}

// ReadManifest returns the manifest of the workspace in dir. A workspace that
// was never handed in has an empty one.
func ReadManifest(fsys fs.FS, dir string) (Manifest, error) {
	name := path.Join(dir, manifestFile)
	errDamaged := fmt.Errorf("its file %s is damaged", manifestFile)
	if info, err := fs.Stat(fsys, name); errors.Is(err, fs.ErrNotExist) {
		return Manifest{}, nil
	} else if err != nil || !info.Mode().IsRegular() {
		return Manifest{}, errDamaged
	}
	f, err := fsys.Open(name)
	if err != nil {
		return Manifest{}, err
	}
	defer f.Close()
	var m Manifest
	err = json.NewDecoder(io.LimitReader(f, source.MaxFile)).Decode(&m)
	switch {
	case m.Version > version: // its other fields may have other types
		return Manifest{}, ErrNewer
	case err != nil || CheckNames(m.Names()) != nil:
		return Manifest{}, errDamaged
	}
	return m, nil
}

// CheckNames refuses names that cannot go in a hand-in. Its error is for the learner.
func CheckNames(names []string) error {
	if len(names) > maxNames {
		return fmt.Errorf("a hand-in can have at most %d names", maxNames)
	}
	for i, name := range names {
		name = strings.TrimSpace(name)
		isSame := func(other string) bool { return strings.EqualFold(strings.TrimSpace(other), name) }
		switch {
		case name == "":
			return errors.New("a name cannot be empty")
		case utf8.RuneCountInString(name) > maxNameLength:
			return fmt.Errorf("a name can have at most %d letters", maxNameLength)
		case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
			return fmt.Errorf("the name %q has a character that cannot be shown", name)
		case strings.ContainsAny(name, `<>:"/\|?*`) || name[0] == '.':
			return errors.New(`a name may become a file's name, so it cannot start with a dot, or hold any of < > : " / \ | ? *`)
		case slices.ContainsFunc(names[:i], isSame):
			return fmt.Errorf("the name %s is there twice", name)
		}
	}
	return nil
}

// FileName returns the name of a learner's zip file.
func FileName(name string) string { return strings.TrimSpace(name) + ".zip" }

// manifestFor returns the text of the manifest for these names.
func manifestFor(names []string) []byte {
	m := Manifest{Version: version}
	for i, name := range names {
		if i == 0 {
			m.Name = strings.TrimSpace(name)
		} else {
			m.Partners = append(m.Partners, strings.TrimSpace(name))
		}
	}
	data, _ := json.Marshal(m) // text and a number cannot fail
	return append(data, '\n')
}
