package class

import (
	"crypto/subtle"
	"net"
	"net/http"
	"sync"
	"time"

	"example.com/blockfall/docs/internal/class/folder"
	"example.com/blockfall/exercises/course/classroom"
)

// A computer may give freeTries wrong codes, and earns one more each minute. After
// those, its codes wait for a second before they are looked at, maxWaiting at a
// time. So it can try 100 codes in a second, and would need about 80 years to find
// one of 30. A right code is not refused for another's wrong ones, and one that
// the computer has used before does not wait: a whole room may share an address.
const (
	freeTries  = 10
	maxWaiting = 100

	maxComputers   = 4096 // those that come later count as one
	maxConnections = 512  // from one computer
	maxAtOnce      = 8    // requests of one learner's
)

// A gate decides whose a request is, and whether it comes too soon.
type gate struct {
	mu        sync.Mutex
	computers map[string]*computer // by IP address
	learners  map[*folder.Learner]*traffic
}

type computer struct {
	wrong   debt
	waiting int
	known   map[*folder.Learner]bool
}

type traffic struct {
	requests debt
	active   int
}

// A debt is a count that goes down with time.
type debt struct {
	count float64
	at    time.Time
}

// settle brings d up to now, and returns it.
func (d *debt) settle(now time.Time, perSecond float64) float64 {
	d.count = max(0, d.count-max(0, now.Sub(d.at).Seconds())*perSecond)
	d.at = now
	return d.count
}

var (
	errWrongCode = classroom.Refuse(classroom.WrongCode, "The class does not know that code. Look at your slip again, or ask your teacher for a new one.")
	errGuessing  = classroom.Refuse(classroom.TooFast, "Too many wrong codes are coming from this computer. Wait a moment, and try again.")
	errTooFast   = classroom.Refuse(classroom.TooFast, "The class takes %d requests in a second from each learner. Wait a moment, and try again.", classroom.Rate)
)

// identify returns the learner whose code has come with r, or a refusal.
func (s *server) identify(r *http.Request, typed string) (*folder.Learner, error) {
	code, isCode := classroom.ParseCode(typed)
	if !isCode {
		return nil, errWrongCode
	}
	var learner *folder.Learner
	for _, seat := range s.class.Seats() {
		if subtle.ConstantTimeCompare([]byte(seat.Code), []byte(code)) == 1 {
			learner = seat.Learner
		}
	}
	if err := s.gate.slowGuessing(hostOf(r.RemoteAddr), learner, s.now()); err != nil {
		return nil, err
	}
	if learner == nil {
		return nil, errWrongCode
	}
	return learner, nil
}

// slowGuessing makes a computer that has given many wrong codes wait, for a right
// code as for a wrong one. learner is nil for a wrong one.
func (g *gate) slowGuessing(host string, learner *folder.Learner, now time.Time) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	c := g.computer(host)
	suspect := c.wrong.settle(now, 1.0/60) > freeTries-1
	if suspect && !c.known[learner] {
		if c.waiting == maxWaiting {
			return errGuessing
		}
		c.waiting++
		g.mu.Unlock()
		time.Sleep(time.Second)
		g.mu.Lock()
		c.waiting--
	}
	if learner != nil {
		c.known[learner] = true
	} else if !suspect {
		c.wrong.count++
	}
	return nil
}

func (g *gate) computer(host string) *computer {
	if g.computers == nil {
		g.computers = map[string]*computer{}
	}
	if g.computers[host] == nil && len(g.computers) >= maxComputers {
		host = ""
	}
	if g.computers[host] == nil {
		g.computers[host] = &computer{known: map[*folder.Learner]bool{}}
	}
	return g.computers[host]
}

// admit counts a learner's request, or refuses it. The caller must call done with
// the number of bytes that went either way.
func (g *gate) admit(l *folder.Learner, now time.Time) (done func(bytes int), err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.learners == nil {
		g.learners = map[*folder.Learner]*traffic{}
	}
	if g.learners[l] == nil {
		g.learners[l] = new(traffic)
	}
	t := g.learners[l]
	if t.requests.settle(now, classroom.Rate) > classroom.Burst-1 || t.active == maxAtOnce {
		return nil, errTooFast
	}
	t.requests.count++
	t.active++
	return func(bytes int) {
		g.mu.Lock()
		defer g.mu.Unlock()
		t.requests.count += float64(bytes / classroom.Portion)
		t.active--
	}, nil
}

func hostOf(address string) string {
	host, _, _ := net.SplitHostPort(address) // it is a connection's
	return host
}

// newWebServer returns a server whose connections no one computer can use up.
func newWebServer(handler http.Handler) *http.Server {
	var mu sync.Mutex
	open := map[string]int{}
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 30 * time.Second,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    32 << 10,
		ConnState: func(conn net.Conn, state http.ConnState) {
			mu.Lock()
			defer mu.Unlock()
			host := hostOf(conn.RemoteAddr().String())
			switch state {
			case http.StateNew:
				if open[host]++; open[host] > maxConnections {
					conn.Close()
				}
			case http.StateClosed, http.StateHijacked:
				if open[host]--; open[host] == 0 {
					delete(open, host)
				}
			}
		},
	}
}
