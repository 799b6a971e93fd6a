package main

import (
	"io"
	"net"
)

// A recording is a connection whose reads give these texts, one each.
type recording struct {
	net.Conn // for every method but Read
	texts    []string
	ended    func() // is called when a read finds no more
}

func (r *recording) Read(buffer []byte) (int, error) {
	if len(r.texts) == 0 {
		r.ended()
		return 0, io.EOF
	}
	n := copy(buffer, r.texts[0])
	if r.texts[0] = r.texts[0][n:]; r.texts[0] == "" {
		r.texts = r.texts[1:]
	}
	return n, nil
}

// replay lets a link read the texts. It returns the messages, how many of them
// had come when the link asked for more than the texts (or -1), and the error.
func replay(t *testing.T, texts ...string) (lines []string, early int, err error) {
	t.Helper()
	unused, _ := net.Pipe()
	conn := &recording{Conn: unused, texts: slices.Clone(texts)}
	l := newLink(conn, 1)
	l.in = make(chan message, 1000)
	early, ends := -1, 0
	conn.ended = func() {
		if ends++; ends == 1 {
			early = len(l.in)
		} else if ends > 100 {
			t.Fatal("got a link that continues to read after io.EOF, want it to stop")
		}
	}
	err = l.read()
	for len(l.in) > 0 {
		lines = append(lines, (<-l.in).String())
	}
	return lines, early, err
}

// expectMessages checks that the texts give these messages, and no nonsense.
func expectMessages(t *testing.T, texts []string, want ...string) {
	t.Helper()
	got, early, err := replay(t, texts...)
	if !slices.Equal(got, want) || !errors.Is(err, errLeft) {
		t.Fatalf("the reads give %.14q\ngot  %.14q, then: %v\nwant %.14q, then: %v", texts, got, err, want, errLeft)
	}
	if early != len(want) {
		t.Fatalf("the reads give %.14q\ngot %d messages before the link waited for more bytes, want %d", texts, early, len(want))
	}
}

func TestALineMayComeInPieces(t *testing.T) {
	text := "garbage 2\nlost\r\nagain\n"
	for cut := 1; cut < len(text); cut++ {
		expectMessages(t, []string{text[:cut], text[cut:]}, "garbage 2", "lost", "again")
	}
	expectMessages(t, []string{text}, "garbage 2", "lost", "again")
	expectMessages(t, []string{"gar", "ba", "ge 2", "\n"}, "garbage 2")
}

func TestManyLongLinesMayComeAtOnce(t *testing.T) {
	well := "well " + emptyCells
	expectMessages(t, []string{strings.Repeat(well+"\n", 5)}, well, well, well, well, well)
}

func TestNoLineIsWaitedForWithoutEnd(t *testing.T) {
	texts := append([]string{"garbage "}, slices.Repeat([]string{"0000000000"}, maxLine)...)
	_, early, err := replay(t, texts...)
	if early >= 0 {
		t.Fatalf("a line of %d bytes, with no end: got a link that reads it all and waits for more, want it to stop", 8+10*maxLine)
	}
	if !errors.Is(err, errNonsense) {
		t.Fatalf("a line that is too long: got the error %q, want errNonsense", fmt.Sprint(err))
	}
}

func TestALongLineIsRefusedHoweverItIsCut(t *testing.T) {
	got, _, err := replay(t, "garbage ", strings.Repeat("0", maxLine-2)+"2\n")
	if len(got) > 0 || !errors.Is(err, errNonsense) {
		t.Fatalf("a line of %d bytes, in two reads: got %q, then: %v, want errNonsense", maxLine+8, got, err)
	}
}
