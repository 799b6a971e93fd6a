package book

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path"
	"strings"
	"sync"
	"syscall"
	"time"

	"example.com/blockfall/docs/internal/built"
)

// usualAddress is where the book is, unless it is given another address.
const usualAddress = "127.0.0.1:8420"

// Serve shows the book of the course in root until Ctrl-C, and prints its address.
// With no addr, which is HOST:PORT, only this computer can reach it.
func Serve(root, addr string, noAnswers bool) error {
	ctx, stop := Interrupt()
	defer stop()
	listener, err := Listen(addr)
	if err != nil {
		return err
	}
	defer listener.Close()
	s, err := Open(ctx, root, addr != "", noAnswers)
	if err != nil {
		return err
	}
	fmt.Print(greeting(listener.Addr().(*net.TCPAddr), noAnswers))

	web := &http.Server{Handler: s, ReadHeaderTimeout: time.Minute}
	context.AfterFunc(ctx, func() { web.Close() })
	if err := web.Serve(listener); ctx.Err() == nil {
		return err
	}
	s.Wait()
	return nil
}

// Open returns a server of the book of the course in root. Unless it is shared,
// it answers only as 127.0.0.1 or localhost. Its builds end with ctx.
func Open(ctx context.Context, root string, shared, noAnswers bool) (*Server, error) {
	s := newServer(ctx, root, noAnswers, os.Stderr)
	s.shared = shared
	_, err := s.editions.refresh()
	return s, err
}

// Wait is for a program that is ending: a build that was cut short removes its folder first.
func (s *Server) Wait() { s.busy.Lock() }

// Interrupt returns a context that ends when the program is asked to.
func Interrupt() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}

// Addresses returns each HOST:PORT of a listener. One that listens everywhere is
// at each of this computer's addresses.
func Addresses(at *net.TCPAddr) []*net.TCPAddr {
	all, err := net.InterfaceAddrs()
	if err != nil || !at.IP.IsUnspecified() {
		return []*net.TCPAddr{at}
	}
	var addresses []*net.TCPAddr
	for _, a := range all {
		if network, ok := a.(*net.IPNet); ok && network.IP.To4() != nil {
			addresses = append(addresses, &net.TCPAddr{IP: network.IP, Port: at.Port})
		}
	}
	return addresses
}

// greeting says where the book is.
func greeting(at *net.TCPAddr, noAnswers bool) (text string) {
	for _, address := range Addresses(at) {
		text += fmt.Sprintf("The book is at http://%v/\n", address)
	}
	if !at.IP.IsLoopback() {
		text += "Anyone on the network can read it.\n"
	}
	if noAnswers {
		text += "It has no exercise's hints or model answer.\n"
	} else if !at.IP.IsLoopback() {
		text += "It has the exercises' hints and answers. To leave them out, add -no-answers.\n"
	}
	return text + "Open that address in a browser. Press Ctrl-C here to stop.\n"
}

// windowsInUse is WSAEADDRINUSE, which Windows gives in place of EADDRINUSE.
const windowsInUse = syscall.Errno(10048)

// Listen listens at addr, or else at the book's usual address. It never takes another
// port in place of a busy one, since a browser keeps a learner's work for one address only.
func Listen(addr string) (net.Listener, error) {
	addr = cmp.Or(addr, usualAddress)
	listener, err := net.Listen("tcp", addr)
	if !errors.Is(err, syscall.EADDRINUSE) && !errors.Is(err, windowsInUse) {
		return listener, err
	}
	host, port, _ := net.SplitHostPort(addr) // Listen has parsed it
	other := "8421"
	if port == other {
		other = "8422"
	}
	return nil, fmt.Errorf(`port %s is in use.
If the book is running in another window, use that one, at http://%s/
Or stop the program that has the port, and try again.
You can also choose another port, but a browser keeps the workshop's work for
one address only, so you would not see your work there. For that, add:
    -addr %s`, port, net.JoinHostPort("127.0.0.1", port), net.JoinHostPort(host, other))
}

// A Server answers requests for the book.
type Server struct {
	editions *editions
	shared   bool // it answers under any host name
	log      io.Writer
	busy     sync.RWMutex // each request holds it for reading
}

func newServer(ctx context.Context, root string, noAnswers bool, log io.Writer) *Server {
	return &Server{log: log, editions: &editions{
		top:       os.DirFS(root),
		noAnswers: noAnswers,
		compiler:  &compiler{ctx: ctx, root: root},
		log:       log,
	}}
}

// contentTypes does not rely on the system's table, which on Windows may call a script plain text.
var contentTypes = map[string]string{
	".css":  "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
	".wasm": "application/wasm",
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.busy.RLock()
	defer s.busy.RUnlock()
	// Another site could point its own name at 127.0.0.1 and read the answers.
	if host, _, _ := strings.Cut(r.Host, ":"); !s.shared && host != "127.0.0.1" && host != "localhost" {
		http.Error(w, "The book answers only as 127.0.0.1 or localhost. For another name, start it with -addr.", http.StatusForbidden)
		return
	}
	url := strings.TrimPrefix(r.URL.Path, "/")
	if url == "" || strings.HasSuffix(url, "/") {
		url += "index.html"
	}
	e, err := s.editions.forURL(url)
	if err != nil {
		s.fail(w, err)
		return
	}
	switch {
	case e.makers[url] != nil:
		s.send(w, r, url, e.makers[url])
	case e.makers[url+"/index.html"] != nil:
		folder := *r.URL // with its ?seed
		folder.Path += "/"
		http.Redirect(w, r, folder.RequestURI(), http.StatusFound)
	default:
		w.Header().Set("Content-Type", contentTypes[".html"])
		w.WriteHeader(http.StatusNotFound)
		w.Write(e.missing)
	}
}

// send answers with a file, or says that the browser's own copy is still right.
func (s *Server) send(w http.ResponseWriter, r *http.Request, url string, maker built.Maker) {
	file, err := maker()
	if err != nil {
		s.fail(w, err)
		return
	}
	if kind := contentTypes[path.Ext(url)]; kind != "" {
		w.Header().Set("Content-Type", kind)
	}
	w.Header().Set("Cache-Control", "no-cache") // keep it, but ask before each use
	w.Header().Set("ETag", `"`+file.Sum+`"`)
	http.ServeContent(w, r, url, time.Time{}, bytes.NewReader(file.Data))
}

func (s *Server) fail(w http.ResponseWriter, err error) {
	fmt.Fprintln(s.log, err)
	http.Error(w, err.Error(), http.StatusInternalServerError)
}
