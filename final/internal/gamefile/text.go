package gamefile

import (
	"bytes"
	"encoding/binary"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
)

// bom is the mark that some editors put first in a file to show its encoding.
const bom = "\uFEFF"

// decode returns the text of a file, as UTF-8 with \n at the end of each line.
func decode(data []byte) string {
	text := string(data)
	// With no mark, UTF-16 still shows: half of an ASCII character is zero.
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}), len(data) > 1 && data[0] != 0 && data[1] == 0:
		text = fromUTF16(data, binary.LittleEndian)
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), len(data) > 1 && data[0] == 0 && data[1] != 0:
		text = fromUTF16(data, binary.BigEndian)
	}
	return strings.NewReplacer(bom, "", "\r\n", "\n", "\r", "\n").Replace(text)
}

// fromUTF16 decodes UTF-16, in which each unit is two bytes.
func fromUTF16(data []byte, order binary.ByteOrder) string {
	var units []uint16
	for ; len(data) >= 2; data = data[2:] {
		units = append(units, order.Uint16(data))
	}
	if len(data) > 0 { // cut off in the middle of a unit
		units = append(units, unicode.ReplacementChar)
	}
	return string(utf16.Decode(units))
}

// isGap reports whether ch stands between words.
func isGap(ch rune) bool {
	return ch == ',' || unicode.IsSpace(ch)
}

// quote makes a part of a file short and safe enough to show in a message.
func quote(text string) string {
	if runes := []rune(text); len(runes) > 30 {
		text = string(runes[:30]) + "..."
	}
	return strconv.Quote(text)
}
