package book

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path"
	"strings"
	"sync"
	"syscall"
	"time"
)

// Serve shows the book of the course in root until Ctrl-C, and prints its address.
// With no addr, which is HOST:PORT, only this computer can reach it.
func Serve(root, addr string) error {
	ctx, stop := interrupt()
	defer stop()
	s := &server{ctx: ctx, root: root, shared: addr != "", log: os.Stderr}
	if _, err := s.current(); err != nil {
		return err
	}
	listener, err := listen(addr)
	if err != nil {
		return err
	}
	fmt.Print(greeting(listener.Addr().(*net.TCPAddr)))

	web := &http.Server{Handler: s, ReadHeaderTimeout: time.Minute}
	context.AfterFunc(ctx, func() { web.Close() })
	if err := web.Serve(listener); ctx.Err() == nil {
		return err
	}
	s.busy.Lock() // a build that was cut short removes its folder first
	return nil
}

// interrupt returns a context that ends when the program is asked to.
func interrupt() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}

// greeting says where the book is. One that listens everywhere is at each of this computer's addresses.
func greeting(at *net.TCPAddr) (text string) {
	ips := []net.IP{at.IP}
	if all, err := net.InterfaceAddrs(); err == nil && at.IP.IsUnspecified() {
		ips = nil
		for _, a := range all {
			if network, ok := a.(*net.IPNet); ok && network.IP.To4() != nil {
				ips = append(ips, network.IP)
			}
		}
	}
	for _, ip := range ips {
		text += fmt.Sprintf("The book is at http://%v/\n", &net.TCPAddr{IP: ip, Port: at.Port})
	}
	if !at.IP.IsLoopback() {
		text += "Anyone on the network can read it, with its hints and answers.\n"
	}
	return text + "Open that address in a browser. Press Ctrl-C here to stop.\n"
}

// listen, with no addr, prefers one port, so that bookmarks last, but takes any.
func listen(addr string) (net.Listener, error) {
	if addr != "" {
		return net.Listen("tcp", addr)
	}
	if listener, err := net.Listen("tcp", "127.0.0.1:8420"); err == nil {
		return listener, nil
	}
	return net.Listen("tcp", "127.0.0.1:0")
}

type server struct {
	ctx    context.Context // ends the builds
	root   string
	shared bool // it answers under any host name
	log    io.Writer
	busy   sync.RWMutex // each request holds it for reading

	mu    sync.Mutex
	stamp string // of the files that the edition was made from
	last  *edition
}

// An edition is the book at one moment. Each game is compiled when it is first asked for.
type edition struct {
	*book
	compiled map[string]func() ([]byte, error)
}

// current returns the book, which it makes afresh if a file has changed.
func (s *server) current() (*edition, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	course := os.DirFS(s.root)
	if now := stamp(course); now != s.stamp {
		b, err := load(course)
		if err != nil {
			return nil, err
		}
		for _, problem := range b.problems {
			fmt.Fprintln(s.log, problem)
		}
		s.stamp, s.last = now, &edition{b, b.compilers(s.ctx, s.root)}
	}
	return s.last, nil
}

// stamp sums up the names, sizes and times of the course's files.
func stamp(course fs.FS) string {
	sum := sha256.New()
	// The walk goes on past what it cannot read, so it returns no error.
	_ = fs.WalkDir(course, ".", func(name string, e fs.DirEntry, err error) error {
		if err != nil {
			return nil
		}
		if e.IsDir() && private(name) {
			return fs.SkipDir
		}
		if info, err := e.Info(); err == nil && !e.IsDir() {
			fmt.Fprintln(sum, name, info.Size(), info.ModTime().UnixNano())
		}
		return nil
	})
	return string(sum.Sum(nil))
}

// contentTypes does not rely on the system's table, which on Windows may call a script plain text.
var contentTypes = map[string]string{
	".css":  "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
	".wasm": "application/wasm",
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.busy.RLock()
	defer s.busy.RUnlock()
	// Another site could point its own name at 127.0.0.1 and read the answers.
	if host, _, _ := strings.Cut(r.Host, ":"); !s.shared && host != "127.0.0.1" && host != "localhost" {
		http.Error(w, "The book answers only as 127.0.0.1 or localhost. For another name, start it with -addr.", http.StatusForbidden)
		return
	}
	e, err := s.current()
	if err != nil {
		s.fail(w, err)
		return
	}
	url := strings.TrimPrefix(r.URL.Path, "/")
	if url == "" || strings.HasSuffix(url, "/") {
		url += "index.html"
	}
	data, found := e.files[url]
	if compiled := e.compiled[url]; compiled != nil {
		if data, err = compiled(); err != nil {
			s.fail(w, err)
			return
		}
	} else if e.byURL[url+"/index.html"] != nil {
		folder := *r.URL // with its ?seed
		folder.Path += "/"
		http.Redirect(w, r, folder.RequestURI(), http.StatusFound)
		return
	} else if !found {
		w.Header().Set("Content-Type", contentTypes[".html"])
		w.WriteHeader(http.StatusNotFound)
		w.Write(e.files[missingURL])
		return
	}
	if kind := contentTypes[path.Ext(url)]; kind != "" {
		w.Header().Set("Content-Type", kind)
	}
	w.Header().Set("Cache-Control", "no-cache")
	http.ServeContent(w, r, url, time.Time{}, bytes.NewReader(data))
}

func (s *server) fail(w http.ResponseWriter, err error) {
	fmt.Fprintln(s.log, err)
	http.Error(w, err.Error(), http.StatusInternalServerError)
}
