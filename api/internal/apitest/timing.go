package apitest

import (
	"sync"
	"testing"
	"time"
)

// Race makes n requests at the same instant and returns the responses in order.
func Race(n int, request func(i int) *Response) []*Response {
	responses := make([]*Response, n)
	start := make(chan struct{})
	var racers sync.WaitGroup
	for i := range n {
		racers.Go(func() {
			<-start
			responses[i] = request(i)
		})
	}
	close(start)
	racers.Wait()
	return responses
}

// Hold begins a long poll, and ends the test if it is answered at once. The
// function returned waits for the answer.
func (c *Client) Hold(path string) (answer func() *Response) {
	c.tb.Helper()
	var response *Response
	done := make(chan struct{})
	go func() {
		defer close(done)
		response = c.Get(path)
	}()
	c.tb.Cleanup(func() { <-done })
	// On a slow machine the request may arrive later than this. It then finds
	// the change already made, so the test proves less but does not fail.
	select {
	case <-done:
		c.tb.Fatalf("want the request held, but %s", response)
	case <-time.After(150 * time.Millisecond):
	}
	return func() *Response {
		<-done
		return response
	}
}

// Eventually waits for the server's background work to make a condition true.
// Its patience is meant for a loaded machine and proves nothing about speed.
func Eventually(tb testing.TB, what string, holds func() bool) {
	tb.Helper()
	deadline := time.Now().Add(time.Minute)
	for !holds() {
		if time.Now().After(deadline) {
			tb.Fatalf("gave up waiting until %s", what)
		}
		time.Sleep(20 * time.Millisecond)
	}
}
