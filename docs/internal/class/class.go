// Package class is the server of a class, which docs/class.md describes. It has
// three addresses, which a browser keeps apart:
//
//   - The room's has the book, and takes the requests of package classroom.
//   - The teacher's has everyone's names, codes and work. It is on 127.0.0.1, and has a secret.
//   - The third, also on 127.0.0.1, is where the teacher's browser plays a learner's code.
//
// Package folder keeps the class on the disk. The server itself runs no learner's code.
package class

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"example.com/blockfall/docs/internal/book"
	"example.com/blockfall/docs/internal/class/folder"
	"example.com/blockfall/docs/internal/ladder"
	"example.com/blockfall/exercises/course"
	"example.com/blockfall/exercises/course/disk"
)

// Options are the command line of class.
type Options struct {
	Root      string // the course's folder
	Dir       string // the class's
	Addr      string // the room's HOST:PORT; with none, only this computer can reach it
	Names     string // a file of learners to add, if there is one
	NoAnswers bool
}

// A server is what the three addresses share.
type server struct {
	class  *folder.Class
	items  []*course.Item
	book   http.Handler
	ladder *ladder.Ladder
	log    io.Writer
	now    func() time.Time

	rooms  []string // each HOST:PORT at which learners may reach the room
	secret string
	playAt string // HOST:PORT

	gate    gate
	tickets sync.Map // from a random text to the *folder.Learner whose work it gives, once

	mu       sync.Mutex        // guards the rest
	troubles map[string]string // what the teacher must know, by where it happened
	picks    []pick            // the answers on the projector
}

// Serve runs a class until Ctrl-C, and prints its addresses.
func Serve(o Options) error {
	// Most of the memory is the book and its tools, which stay, and cost the collector
	// little to look at. By default, garbage could take as much again.
	debug.SetGCPercent(30)
	ctx, stop := book.Interrupt()
	defer stop()
	s, err := open(o, os.Stdout)
	if err != nil {
		return err
	}
	defer s.class.Close()
	if err := s.openLadder(ctx, o); err != nil {
		return err
	}
	room, err := book.Listen(o.Addr)
	if err != nil {
		return err
	}
	defer room.Close()
	pages, err := book.Open(ctx, o.Root, o.Addr != "", o.NoAnswers)
	if err != nil {
		return err
	}
	s.book = pages
	teacher, play, err := s.listenForTeacher()
	if err != nil {
		return err
	}
	s.rooms = roomAddresses(room.Addr().(*net.TCPAddr))
	fmt.Print(s.greeting(teacher.Addr(), o))

	ended := make(chan error, 3)
	for listener, handler := range map[net.Listener]http.Handler{room: s.room(), teacher: s.teacher(), play: s.playground()} {
		web := newWebServer(handler)
		context.AfterFunc(ctx, func() { web.Close() })
		go func() { ended <- web.Serve(listener) }()
	}
	go s.followCodes(ctx)
	if err := <-ended; ctx.Err() == nil {
		return err
	}
	pages.Wait()
	return nil
}

// open opens the class's folder, and adds the learners that it lacks.
func open(o Options, log io.Writer) (*server, error) {
	if slices.ContainsFunc(disk.Parents(o.Dir), func(dir string) bool { return disk.Same(dir, o.Root) }) {
		return nil, fmt.Errorf("%s is inside the course, where git and go test would pick up the learners' work.\nName a folder beside it, such as ../class", o.Dir)
	}
	var names []string
	if o.Names != "" {
		var err error
		if names, err = folder.ReadNames(o.Names); err != nil {
			return nil, fmt.Errorf("the list of names %s: %w", o.Names, err)
		}
	}
	items, err := course.Open(os.DirFS(o.Root)).Items()
	if err != nil {
		return nil, err
	}
	class, err := folder.Open(o.Dir, items)
	if err != nil {
		return nil, err
	}
	added, err := class.Add(names)
	if err != nil {
		class.Close()
		return nil, err
	}
	if len(added) > 0 {
		fmt.Fprintf(log, "Added to the class: %s.\n\n", strings.Join(added, "; "))
	}
	return &server{class: class, items: items, log: log, now: time.Now, troubles: map[string]string{}}, nil
}

// listenForTeacher takes the ports of last time, if they are free.
func (s *server) listenForTeacher() (teacher, play net.Listener, err error) {
	settings := s.class.Settings()
	if teacher, err = listenNear(settings.TeacherPort); err != nil {
		return nil, nil, err
	}
	if play, err = listenNear(settings.PlayPort); err != nil {
		teacher.Close()
		return nil, nil, err
	}
	port := func(l net.Listener) int { return l.Addr().(*net.TCPAddr).Port }
	// An open page has been giving the secret to whatever has the old port.
	if port(teacher) != settings.TeacherPort || !isSecret(settings.Secret) {
		settings.Secret = rand.Text()
	}
	settings.TeacherPort, settings.PlayPort = port(teacher), port(play)
	s.secret, s.playAt = settings.Secret, play.Addr().String()
	s.note("settings", s.class.SetSettings(settings)) // without them, the address is a new one next time
	return teacher, play, nil
}

// isSecret reports whether rand.Text may have made text.
func isSecret(text string) bool {
	return len(text) >= 26 && strings.Trim(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") == ""
}

func listenNear(port int) (net.Listener, error) {
	if l, err := net.Listen("tcp", "127.0.0.1:"+strconv.Itoa(port)); err == nil {
		return l, nil
	}
	return net.Listen("tcp", "127.0.0.1:0")
}

// roomAddresses leaves out those that only this computer can reach, unless there are no others.
func roomAddresses(at *net.TCPAddr) []string {
	var near, far []string
	for _, address := range book.Addresses(at) {
		if address.IP.IsLoopback() {
			near = append(near, address.String())
		} else if !address.IP.IsLinkLocalUnicast() || !at.IP.IsUnspecified() {
			far = append(far, address.String())
		}
	}
	if far == nil {
		return near
	}
	return far
}

// alone reports whether no other computer can reach the room.
func (s *server) alone() bool {
	return !slices.ContainsFunc(s.rooms, func(address string) bool {
		host, _, _ := net.SplitHostPort(address) // it is a listener's
		return !net.ParseIP(host).IsLoopback()
	})
}

func (s *server) greeting(teacher net.Addr, o Options) string {
	var out strings.Builder
	fmt.Fprintf(&out, "The class is in %s. Learners: %d.\n\n", o.Dir, len(s.class.Seats()))
	if len(s.class.Seats()) == 0 {
		out.WriteString("This class is empty. If you have one already, look at the folder's name again.\n\n")
	}
	for _, address := range s.rooms {
		fmt.Fprintf(&out, "For the room:  http://%s/\n", address)
	}
	fmt.Fprintf(&out, "For you only:  http://%v/%s/\n\n", teacher, s.secret)
	switch {
	case !s.alone():
		out.WriteString("Anyone on the network can read the book.\n")
	case o.Addr == "":
		out.WriteString("Only this computer can reach the class. For a room, add -addr 0.0.0.0:8420\n")
	default:
		out.WriteString("Only this computer can reach the class.\n")
	}
	if !o.NoAnswers {
		out.WriteString("The book has the exercises' hints and answers. -no-answers leaves them out.\n")
	}
	return out.String() + "Open your address in a browser. Press Ctrl-C here to stop.\n"
}

// followCodes takes in the teacher's changes to codes.csv, such as a deleted row.
func (s *server) followCodes(ctx context.Context) {
	for tick := time.Tick(time.Second); ; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
			s.note("codes", s.class.Refresh())
		}
	}
}

// note tells the teacher of an error, once, in the terminal. Their page shows it
// until the same place has none.
func (s *server) note(place string, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err == nil {
		delete(s.troubles, place)
		return
	}
	if s.troubles[place] == "" {
		fmt.Fprintln(s.log, "class:", err)
	}
	s.troubles[place] = err.Error()
}

// item returns the item with an ID, or nil.
func (s *server) item(id string) *course.Item {
	if i := slices.IndexFunc(s.items, func(it *course.Item) bool { return it.ID == id }); i >= 0 {
		return s.items[i]
	}
	return nil
}
