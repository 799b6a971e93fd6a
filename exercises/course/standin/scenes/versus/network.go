package versus

import (
	"errors"
	"io"
	"net"
	"strconv"
	"strings"
	"sync"
	"time"

	"example.com/blockfall/exercises/course/standin/hook"
)

// The address at which the scenes meet. No real socket is opened for it.
const (
	port    = 4000
	address = "127.0.0.1:4000"
)

// everywhere is the address of a listener that was given only the port.
var everywhere = &net.TCPAddr{IP: net.IPv6unspecified, Port: port}

var (
	errInUse   = errors.New("address already in use")
	errRefused = errors.New("connection refused")
	errDown    = errors.New("network is down")
)

// A network is one computer's, in memory. It has one port.
type network struct {
	mu       sync.Mutex
	listener *listener // nil if nobody is listening
	fails    bool      // a call ends with errDown, and not with io.EOF
}

// newNetwork makes a network, and puts it in the place of the real one.
func newNetwork() *network {
	n := &network{}
	hook.Set("net.Listen", n.listen)
	hook.Set("net.Dial", n.dial)
	hook.Set("net.DialTimeout", func(kind, address string, _ time.Duration) (net.Conn, error) {
		return n.dial(kind, address)
	})
	return n
}

// check returns an error unless kind and address lead to the one port.
func check(kind, address string) error {
	if kind != "tcp" && kind != "tcp4" {
		return net.UnknownNetworkError(kind)
	}
	_, given, err := net.SplitHostPort(address)
	if err == nil && given != strconv.Itoa(port) {
		return errRefused
	}
	return err
}

func (n *network) listen(kind, address string) (net.Listener, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	err := check(kind, address)
	if err == nil && n.listener != nil {
		err = errInUse
	}
	if err != nil {
		return nil, &net.OpError{Op: "listen", Net: kind, Err: err}
	}
	n.listener = &listener{network: n, address: tcpAddress(), calls: make(chan net.Conn, 16)}
	if strings.HasPrefix(address, ":") {
		n.listener.address = everywhere
	}
	return n.listener, nil
}

func (n *network) dial(kind, address string) (net.Conn, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	err := check(kind, address)
	if err == nil && (n.listener == nil || len(n.listener.calls) == cap(n.listener.calls)) {
		err = errRefused
	}
	if err != nil {
		return nil, &net.OpError{Op: "dial", Net: kind, Err: err}
	}
	near, far := net.Pipe()
	n.listener.calls <- conn{far}
	if n.fails {
		return conn{failing{near}}, nil
	}
	return conn{near}, nil
}

func (n *network) isListening() bool {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.listener != nil
}

type listener struct {
	network *network
	address net.Addr
	calls   chan net.Conn // closed by Close
}

func (l *listener) Accept() (net.Conn, error) {
	if call, ok := <-l.calls; ok {
		return call, nil
	}
	return nil, net.ErrClosed
}

func (l *listener) Close() error {
	l.network.mu.Lock()
	defer l.network.mu.Unlock()
	if l.network.listener != l {
		return net.ErrClosed
	}
	l.network.listener = nil
	close(l.calls)
	return nil
}

func (l *listener) Addr() net.Addr { return l.address }

// A conn is a pipe, whose deadlines follow synctest's clock, with the addresses of TCP.
type conn struct{ net.Conn }

func (conn) LocalAddr() net.Addr  { return tcpAddress() }
func (conn) RemoteAddr() net.Addr { return tcpAddress() }

// A failing connection reports its end as a fault of the network.
type failing struct{ net.Conn }

func (c failing) Read(bytes []byte) (int, error) {
	n, err := c.Conn.Read(bytes)
	if err == io.EOF {
		err = &net.OpError{Op: "read", Net: "tcp", Err: errDown}
	}
	return n, err
}

func tcpAddress() net.Addr { return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: port} }
