package recorder

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// A Value is a variable, or one field of it, as text or as a picture. The
// recorder reads values by reflection, and never calls a method of the learner's.
type Value struct {
	Name    string   `json:"name"` // such as "g.piece.x"
	Text    string   `json:"text,omitempty"`
	Picture []string `json:"picture,omitempty"` // the rows of a board, a shape or a screen
	Changed bool     `json:"changed,omitempty"` // by the step that it belongs to
}

// These keep a value that is huge, or that points to itself, short.
const mostDepth, mostElements = 5, 64

// valuesOf takes names, each followed by a pointer to a variable.
func valuesOf(variables []any) (values []Value) {
	for pair := range slices.Chunk(variables, 2) {
		values = append(values, flattened(pair[0].(string), reflect.ValueOf(pair[1]).Elem(), 0)...)
	}
	return values
}

// flattened takes a struct of the game apart into its fields, so that a change to one of them stands out.
func flattened(name string, v reflect.Value, depth int) (values []Value) {
	for v.Kind() == reflect.Pointer && !v.IsNil() && depth < mostDepth {
		v = v.Elem()
		depth++
	}
	if rows := pictureOf(v); rows != nil {
		return []Value{{Name: name, Picture: rows}}
	}
	if v.Kind() == reflect.Struct && isGames(v.Type()) && !isSmall(v.Type()) && depth < mostDepth {
		for i := range v.NumField() {
			values = append(values, flattened(name+"."+v.Type().Field(i).Name, v.Field(i), depth+1)...)
		}
		return values
	}
	if text := textOf(v, depth); text != opaque {
		return []Value{{Name: name, Text: text}}
	}
	return nil
}

// isGames reports whether a type is from the traced program, and not from a library.
func isGames(t reflect.Type) bool {
	return t.PkgPath() == "" || t.PkgPath() == "main" || strings.Contains(t.PkgPath(), "/_scratch")
}

// isSmall reports whether a struct has at most two fields, which are whole numbers, as a point has.
func isSmall(t reflect.Type) bool {
	for i := range t.NumField() {
		if i >= 2 || t.Field(i).Type.Kind() != reflect.Int {
			return false
		}
	}
	return true
}

var qualifier = regexp.MustCompile(`\b(?:main|_scratch)\.`)

// typeName returns a type as the game's own code writes it.
func typeName(t reflect.Type) string {
	return strings.ReplaceAll(qualifier.ReplaceAllString(t.String(), ""), "int32", "rune")
}

func isList(t reflect.Type) bool { return t.Kind() == reflect.Slice || t.Kind() == reflect.Array }

// pictureOf draws rows of runes, or of noughts and ones. It returns nil for any other value.
func pictureOf(v reflect.Value) (rows []string) {
	if !isList(v.Type()) || !isList(v.Type().Elem()) || v.Len() > mostElements {
		return nil
	}
	for y := range v.Len() {
		var row []rune
		for x := range v.Index(y).Len() {
			ch, ok := cellOf(v.Index(y).Index(x))
			if !ok || x >= mostElements {
				return nil
			}
			row = append(row, ch)
		}
		rows = append(rows, string(row))
	}
	return rows
}

func cellOf(v reflect.Value) (ch rune, ok bool) {
	switch {
	case !v.CanInt():
		return 0, false
	case v.Int() == 0:
		return '.', true
	case v.Int() == 1:
		return '#', true
	}
	return rune(v.Int()), v.Kind() == reflect.Int32 && unicode.IsPrint(rune(v.Int()))
}

// opaque stands for a value that would mean nothing to a learner, such as a channel.
const opaque = "..."

// keyNames has the numbers that termbox gives to the game's special keys.
var keyNames = map[uint64]string{
	65517: "KeyArrowUp",
	65516: "KeyArrowDown",
	65515: "KeyArrowLeft",
	65514: "KeyArrowRight",
	32:    "KeySpace",
}

// textOf writes a value on one line, much as fmt.Println would.
func textOf(v reflect.Value, depth int) string {
	switch kind := v.Kind(); {
	case depth > mostDepth:
		return opaque
	case v.Type() == reflect.TypeFor[time.Duration]():
		return time.Duration(v.Int()).String()
	case v.Type().String() == "termbox.Key" && keyNames[v.Uint()] != "":
		return keyNames[v.Uint()]
	case kind == reflect.Int32 && unicode.IsPrint(rune(v.Int())):
		return strconv.QuoteRune(rune(v.Int()))
	case v.CanInt():
		return fmt.Sprint(v.Int())
	case v.CanUint():
		return fmt.Sprint(v.Uint())
	case v.CanFloat():
		return fmt.Sprint(v.Float())
	case kind == reflect.Bool:
		return fmt.Sprint(v.Bool())
	case kind == reflect.String:
		return fmt.Sprintf("%.200q", v.String())
	case kind == reflect.Slice && v.Type().Elem().Kind() == reflect.Uint8:
		return fmt.Sprintf("%.200q", v.Bytes())
	case isList(v.Type()):
		return listText(v, depth)
	case kind == reflect.Map:
		return mapText(v, depth)
	case kind == reflect.Struct:
		return structText(v, depth)
	case kind != reflect.Pointer && kind != reflect.Interface:
		return opaque
	case v.IsNil():
		return "nil"
	case v.Type() == reflect.TypeFor[error]() && v.CanInterface() && !isGames(reflect.Indirect(v.Elem()).Type()):
		return fmt.Sprintf("error %.200q", v.Interface())
	}
	return textOf(v.Elem(), depth+1)
}

func listText(v reflect.Value, depth int) string {
	var texts []string
	for i := range min(v.Len(), mostElements) {
		texts = append(texts, textOf(v.Index(i), depth+1))
	}
	if v.Len() > mostElements {
		texts = append(texts, fmt.Sprintf("and %d more", v.Len()-mostElements))
	}
	return "[" + strings.Join(texts, " ") + "]"
}

func mapText(v reflect.Value, depth int) string {
	if v.Len() > mostElements {
		return fmt.Sprintf("a map of %d", v.Len())
	}
	var texts []string
	for key, value := range v.Seq2() {
		texts = append(texts, textOf(key, depth+1)+":"+textOf(value, depth+1))
	}
	slices.Sort(texts)
	return "map[" + strings.Join(texts, " ") + "]"
}

// structText shows a library's struct, such as a key's event, by its public fields that are set.
func structText(v reflect.Value, depth int) string {
	var texts []string
	for i := range v.NumField() {
		field := v.Type().Field(i)
		if isGames(v.Type()) || field.IsExported() && !v.Field(i).IsZero() {
			if text := textOf(v.Field(i), depth+1); text != opaque {
				texts = append(texts, field.Name+":"+text)
			}
		}
	}
	if len(texts) == 0 {
		return opaque
	}
	return "{" + strings.Join(texts, " ") + "}"
}
