package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"time"

	"example.com/blockfall/exercises/course/classroom"
	"example.com/blockfall/exercises/internal/cli"
	"example.com/blockfall/exercises/internal/member"
)

// client uses no proxy and follows no redirect, so that only the class's own address gets the code.
var client = &http.Client{
	Timeout: time.Minute,
	Transport: &http.Transport{
		DialContext:           (&net.Dialer{Timeout: 5 * time.Second}).DialContext,
		ResponseHeaderTimeout: 10 * time.Second,
	},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// post sends one request. If the class asks it to slow down, it does.
func post(ctx context.Context, slip member.Slip, q classroom.Request) member.Answer {
	answer := postOnce(ctx, slip, q)
	for tries := 1; answer.Status == http.StatusTooManyRequests && tries < 3 && sleep(ctx, time.Second); tries++ {
		answer = postOnce(ctx, slip, q)
	}
	return answer
}

func postOnce(ctx context.Context, slip member.Slip, q classroom.Request) member.Answer {
	data, _ := json.Marshal(q) // it has only text, bytes, numbers and truth values
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, slip.Address+classroom.Path, bytes.NewReader(data))
	if err != nil {
		return member.Answer{}
	}
	request.Header.Set("Authorization", "Bearer "+slip.Code)
	request.Header.Set("Content-Type", "application/json")
	response, err := client.Do(request)
	if err != nil {
		return member.Answer{}
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, member.MaxAnswer+1))
	if err != nil {
		return member.Answer{}
	}
	return member.Answer{Status: response.StatusCode, Body: string(body)}
}

// sleep reports whether the whole time has passed.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}

// round is a round of package member. Only one goes on at a time, or else the
// class would take two saves from this computer for the work of two.
func round(ctx context.Context, m member.Member, next func(context.Context) (*classroom.Request, error)) error {
	if !m.Joined() {
		return member.ErrNotJoined
	}
	release, err := m.Workspace.Hold(ctx, "round")
	if err != nil {
		return err
	}
	defer release()
	slip, err := m.Slip()
	if err != nil {
		return err
	}
	q, err := m.Hello()
	for q != nil && err == nil {
		answer := post(ctx, slip, *q)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err := m.Take(ctx, *q, answer); err != nil {
			return err
		}
		q, err = next(ctx)
	}
	return err
}

// How often, and for how long, send tries again while the class is away.
const (
	retryEvery = 5 * time.Second
	retryFor   = 10 * time.Minute
)

// runSend is a round in the background. The runner starts it, and does not wait.
func runSend(ctx context.Context, c cli.Call, args []string) error {
	if _, err := c.Parse(args, 0); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, retryFor)
	defer cancel()
	m := c.Member()
	err := round(ctx, m, m.Next)
	if !mayPass(err) {
		return err
	}
	// One program stays to try again, however many checks there have been.
	brief, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	release, busy := m.Workspace.Hold(brief, "retry")
	if busy != nil {
		return err
	}
	defer release()
	for mayPass(err) && sleep(ctx, retryEvery) {
		err = round(ctx, m, m.Next)
	}
	return err
}

// mayPass reports whether err is a failure that may be over soon.
func mayPass(err error) bool {
	var refusal *classroom.Refusal
	return errors.As(err, &refusal) && refusal.Reason != classroom.WrongCode
}
