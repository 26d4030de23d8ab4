package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/dicecup/dicecup/cmd/internal/record"
)

const (
	fetchTimeout    = time.Minute
	maxRefusalBytes = 64 << 10
)

type verifyCommand struct {
	Record string `arg:"" name:"file|url|-" help:"A finished game's record of up to 64 MiB: a file, a URL such as https://HOST/v1/games/ID/record, or - for standard input."`
	Token  string `placeholder:"TOKEN" help:"A player's token, which is sent to the URL. A private game needs one."`
}

func (c *verifyCommand) Run(ctx context.Context) error {
	// Reading a terminal or a pipe cannot be cancelled, so it is left behind.
	done := make(chan error, 1)
	go func() { done <- c.verify(ctx) }()
	select {
	case err := <-done:
		if err != nil {
			// It may quote a stranger's file or server.
			return errors.New(record.Printable(err.Error()))
		}
		return nil
	case <-ctx.Done():
		return errors.New("interrupted")
	}
}

func (c *verifyCommand) verify(ctx context.Context) error {
	source, err := c.open(ctx)
	if err != nil {
		return err
	}
	defer source.Close()
	checked, err := record.Check(source)
	if err != nil {
		return err
	}
	_, err = io.WriteString(os.Stdout, checked.Story())
	return err
}

func (c *verifyCommand) open(ctx context.Context) (io.ReadCloser, error) {
	switch lower := strings.ToLower(c.Record); {
	case lower == "-":
		return os.Stdin, nil
	case strings.HasPrefix(lower, "http://"), strings.HasPrefix(lower, "https://"):
		return fetchRecord(ctx, c.Record, strings.TrimSpace(c.Token), fetchTimeout)
	}
	file, err := os.Open(c.Record)
	if errors.Is(err, os.ErrNotExist) {
		return nil, fmt.Errorf("there is no file %s (a URL begins with http:// or https://)", c.Record)
	}
	return file, err
}

// fetchRecord's time-out also covers reading the body.
func fetchRecord(ctx context.Context, url, token string, timeout time.Duration) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := (&http.Client{Timeout: timeout}).Do(request)
	if err != nil {
		return nil, fmt.Errorf("cannot fetch the record: %w", err)
	}
	if response.StatusCode == http.StatusOK {
		return response.Body, nil
	}
	defer response.Body.Close()

	message := fmt.Sprintf("the server answered %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	body, _ := io.ReadAll(io.LimitReader(response.Body, maxRefusalBytes)) // the status is enough to go by
	if detail := record.ProblemDetail(body); detail != "" {
		message += ": " + detail
	}
	if response.StatusCode == http.StatusNotFound && token == "" {
		message += " (for a private game, set --token or DICECUP_TOKEN)"
	}
	return nil, errors.New(message)
}
