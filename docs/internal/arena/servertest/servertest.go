// Package servertest serves WebSockets in a test.
package servertest

import (
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
)

// New serves h on loopback, and returns the URL. When the test ends, it waits
// for every call of h. Package httptest does not wait for a WebSocket's, whose
// match could write its result while the test's folder is being removed.
func New(t testing.TB, h http.Handler) string {
	var calls sync.WaitGroup
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		calls.Add(1)
		defer calls.Done()
		h.ServeHTTP(w, r)
	}))
	t.Cleanup(func() {
		server.Close()
		calls.Wait()
	})
	return server.URL
}
