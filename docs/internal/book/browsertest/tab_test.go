package browsertest

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// patience is how long a test waits for any one thing. A server may have to build its tools first.
const patience = 4 * time.Minute

// A tab is a page in a window of its own. Whatever goes wrong in it fails the test.
type tab struct {
	*rod.Page
	t     testing.TB
	limit *time.Timer // ends a test that hangs on one page

	mu       sync.Mutex
	requests []string
	errors   []string // from the console
}

func newTab(t testing.TB) *tab {
	t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	window := browser.Context(ctx).WithPanic(func(err any) { t.Fatal(err) }).MustIncognito()
	b := &tab{Page: window.MustPage(), t: t, limit: time.AfterFunc(3*patience, cancel)}
	b.MustSetViewport(1280, 720, 1, false)
	b.emulate(proto.EmulationSetFocusEmulationEnabled{Enabled: true}) // several windows are open at once

	note := func(list *[]string, text string) {
		b.mu.Lock()
		defer b.mu.Unlock()
		*list = append(*list, text)
	}
	go b.EachEvent(
		func(e *proto.NetworkRequestWillBeSent) { note(&b.requests, e.Request.URL) },
		func(e *proto.LogEntryAdded) {
			if e.Entry.Level == proto.LogLogEntryLevelError {
				note(&b.errors, e.Entry.Text+" "+e.Entry.URL)
			}
		},
		func(e *proto.RuntimeExceptionThrown) { note(&b.errors, e.ExceptionDetails.Exception.Description) },
		func(e *proto.RuntimeConsoleAPICalled) { note(&b.errors, fmt.Sprint("a call of console.", e.Type)) },
	)()
	t.Cleanup(func() {
		defer cancel()
		for _, text := range b.take(&b.errors) {
			t.Errorf("in the console: %s", text)
		}
		window.MustClose()
	})
	return b
}

// take empties one of the tab's lists, and returns what was in it.
func (b *tab) take(list *[]string) []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	taken := slices.Clone(*list)
	*list = nil
	return taken
}

func (b *tab) emulate(command interface{ Call(proto.Client) error }) {
	b.t.Helper()
	if err := command.Call(b.Page); err != nil {
		b.t.Fatal(err)
	}
}

// phone makes the tab narrow, with a touch screen.
func (b *tab) phone() *tab {
	b.MustSetViewport(360, 740, 1, true)
	b.emulate(proto.EmulationSetTouchEmulationEnabled{Enabled: true})
	return b
}

func (b *tab) open(address string) *tab {
	b.limit.Reset(3 * patience)
	b.MustNavigate(address).MustWaitLoad()
	return b
}

// value returns the value of a JavaScript expression, as text.
func (b *tab) value(expression string) string {
	return b.MustEval("async () => String(await (" + expression + "))").Str()
}

// waitFor waits until ok accepts the value of an expression, and returns that value.
func (b *tab) waitFor(what, expression string, ok func(string) bool) string {
	b.t.Helper()
	limit, poll := time.After(patience), time.Tick(20*time.Millisecond)
	for {
		got := b.value(expression)
		if ok(got) {
			return got
		}
		select {
		case <-poll:
		case <-limit:
			b.t.Fatalf("waited in vain for %s; %s is:\n%s", what, expression, got)
		}
	}
}

// expect waits until the value of an expression holds some text.
func (b *tab) expect(expression, text string) string {
	b.t.Helper()
	return b.waitFor(fmt.Sprintf("%q", text), expression, func(got string) bool { return strings.Contains(got, text) })
}

func (b *tab) press(keys ...input.Key) { b.Keyboard.MustType(keys...) }
