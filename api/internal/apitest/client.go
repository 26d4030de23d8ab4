package apitest

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"
)

// Client makes requests as one player, or as nobody. Do and its shorthands may
// be called from any goroutine; whatever asserts belongs on the test's own.
type Client struct {
	ID    string
	Name  string
	Token string

	tb     testing.TB
	server *Server
	header http.Header
}

// Anonymous returns a client without a token.
func (s *Server) Anonymous() *Client {
	return &Client{tb: s.tb, server: s, header: http.Header{}}
}

// Player makes a guest. The server names it if name is empty.
func (s *Server) Player(name string) *Client {
	s.tb.Helper()
	body := struct {
		Name string `json:"name,omitempty"`
	}{name}
	return s.SignedIn(s.Anonymous().Post("/v1/players", body))
}

// Players makes n guests.
func (s *Server) Players(n int) []*Client {
	s.tb.Helper()
	players := make([]*Client, n)
	for i := range players {
		players[i] = s.Player("")
	}
	return players
}

// SignedIn returns a client for the 201 of POST /v1/players or /v1/tokens.
func (s *Server) SignedIn(response *Response) *Client {
	s.tb.Helper()
	session := Decode[Session](response.Expect(http.StatusCreated))
	client := s.Anonymous()
	client.ID, client.Name, client.Token = session.Player.ID, session.Player.Name, session.Token
	return client
}

// On returns the same player talking to another replica.
func (c *Client) On(replica *Server) *Client {
	clone := *c
	clone.server = replica
	return &clone
}

// For returns the same player reporting failures to a subtest.
func (c *Client) For(tb testing.TB) *Client {
	clone := *c
	clone.tb = tb
	return &clone
}

// With returns the same player sending a header with every request.
func (c *Client) With(name, value string) *Client {
	clone := *c
	clone.header = c.header.Clone()
	clone.header.Set(name, value)
	return &clone
}

// Keyed returns the same player sending an Idempotency-Key.
func (c *Client) Keyed(key string) *Client { return c.With("Idempotency-Key", key) }

// Holding returns the same player sending the ETag of an earlier response.
func (c *Client) Holding(earlier *Response) *Client { return c.With("If-None-Match", earlier.ETag()) }

// Get is Do with GET and no body.
func (c *Client) Get(path string) *Response {
	c.tb.Helper()
	return c.Do(http.MethodGet, path, nil)
}

// Post is Do with POST.
func (c *Client) Post(path string, body any) *Response {
	c.tb.Helper()
	return c.Do(http.MethodPost, path, body)
}

// Put is Do with PUT.
func (c *Client) Put(path string, body any) *Response {
	c.tb.Helper()
	return c.Do(http.MethodPut, path, body)
}

// Patch is Do with PATCH.
func (c *Client) Patch(path string, body any) *Response {
	c.tb.Helper()
	return c.Do(http.MethodPatch, path, body)
}

// Delete is Do with DELETE and no body.
func (c *Client) Delete(path string) *Response {
	c.tb.Helper()
	return c.Do(http.MethodDelete, path, nil)
}

// Do sends a request and checks the response against the contract. A body that
// is a string or an io.Reader is sent as it is, nil is no body, and anything
// else is sent as JSON. If no response comes the test fails and Status is 0.
func (c *Client) Do(method, path string, body any) *Response {
	c.tb.Helper()
	response := &Response{tb: c.tb, request: method + " " + path}
	request, err := c.newRequest(method, path, body)
	if err == nil {
		err = response.receive(c.server.listener.Client(), request)
	}
	if err != nil {
		c.tb.Errorf("%s: %v", response.request, err)
		return response
	}
	if err := c.server.contract.CheckResponse(request, response); err != nil {
		c.tb.Errorf("the response breaks openapi.yaml: %v\n%s", err, response)
	}
	return response
}

func (c *Client) newRequest(method, path string, body any) (*http.Request, error) {
	var reader io.Reader
	switch body := body.(type) {
	case nil:
	case string:
		reader = strings.NewReader(body)
	case io.Reader:
		reader = body
	default:
		encoded, err := json.Marshal(body)
		if err != nil {
			return nil, err
		}
		reader = bytes.NewReader(encoded)
	}
	request, err := http.NewRequestWithContext(c.tb.Context(), method, c.server.URL+path, reader)
	if err != nil {
		return nil, err
	}
	request.Header = c.header.Clone()
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	return request, nil
}
