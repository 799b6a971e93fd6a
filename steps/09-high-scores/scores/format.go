package scores

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode"
)

const (
	version = 1      // of the format, so that a later one can be told apart
	maxSize = 10_000 // bytes, which is far more than any list needs
)

// contents is what a file holds.
type contents struct {
	Version int  `json:"version"`
	Scores  List `json:"scores"`
}

// Write writes l as JSON.
func Write(w io.Writer, l List) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(contents{Version: version, Scores: l})
}

// ErrDamaged means that a text is not one that Write could have written.
var ErrDamaged = errors.New("not a list of scores")

// Read reads what Write wrote. An empty text is an empty list.
func Read(r io.Reader) (List, error) {
	text, err := io.ReadAll(io.LimitReader(r, maxSize+1))
	if err != nil || len(text) == 0 {
		return nil, err
	}
	if len(text) > maxSize {
		return nil, fmt.Errorf("%w: it is too long", ErrDamaged)
	}
	text = bytes.TrimFunc(text, invisible)

	var c contents
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields() // saving would lose them
	if err := decoder.Decode(&c); err != nil {
		return nil, fmt.Errorf("%w: %v", ErrDamaged, err)
	}
	if !json.Valid(text) {
		return nil, fmt.Errorf("%w: there is more after its end", ErrDamaged)
	}
	if c.Version != version {
		return nil, fmt.Errorf("%w: its version is %d, not %d", ErrDamaged, c.Version, version)
	}
	return List{}.With(c.Scores...), nil
}

// invisible reports whether an editor may add ch without showing it.
func invisible(ch rune) bool {
	return !unicode.IsPrint(ch)
}
