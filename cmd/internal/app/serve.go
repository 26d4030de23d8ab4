package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/dicecup/dicecup/api"
	"github.com/dicecup/dicecup/store"
	"github.com/dicecup/dicecup/store/localpg"
)

const (
	headerTimeout = 10 * time.Second
	// readTimeout ends once the body is read, so it does not cut a long poll short.
	readTimeout = 30 * time.Second
	// writeTimeout counts from the request's header, and must outlast a poll of 60 seconds.
	writeTimeout = 90 * time.Second
	// idleTimeout is longer than common load balancers', so that they hang up first.
	idleTimeout = 2 * time.Minute
	// maxHeaderBytes includes the URL, where a friends' board may list 200 ids.
	maxHeaderBytes  = 32 << 10
	shutdownTimeout = 15 * time.Second
)

type serveCommand struct {
	Addr     string        `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Where to listen, by default ${default}. Port 0 takes any free port."`
	Database databaseFlags `embed:""`
	Server   serverFlags   `embed:""`
}

func (c *serveCommand) Run(ctx context.Context, logger *slog.Logger) error {
	storeConfig, apiConfig, err := c.Server.configs(logger)
	if err != nil {
		return err
	}
	// Listening comes before any slow work, so that a taken port is reported at once.
	listener, err := listen(ctx, c.Addr)
	if err != nil {
		return err
	}
	defer listener.Close()

	started := false
	err = c.Database.withDatabase(ctx, logger, localpg.Start, func(url string) error {
		started = true
		storeConfig.URL = url
		return c.serve(ctx, listener, storeConfig, apiConfig)
	})
	if !started && ctx.Err() != nil {
		return nil // asked to stop while starting
	}
	return err
}

// serve stops things in the reverse of the order in which they need each other:
// HTTP, then the store's background work, then its connections.
func (c *serveCommand) serve(ctx context.Context, listener net.Listener, storeConfig store.Config, apiConfig api.Config) error {
	logger := apiConfig.Logger
	st, err := store.Open(ctx, storeConfig)
	if err != nil {
		return err
	}
	defer st.Close()

	// Moves in flight at shutdown still need the background work to commit.
	work, stopWork := context.WithCancel(context.WithoutCancel(ctx))
	var worker sync.WaitGroup
	worker.Go(func() { st.Run(work) })
	defer worker.Wait()
	defer stopWork()

	handler, err := api.New(st, apiConfig)
	if err != nil {
		return err
	}
	server := newHTTPServer(handler, logger)
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	c.announce(logger, listener)

	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	logger.Info("shutting down")
	handler.Drain()
	shutDown(work, server, logger)
	return err
}

func (c *serveCommand) announce(logger *slog.Logger, listener net.Listener) {
	details := []any{"addr", listener.Addr().String(), "version", version()}
	if c.Database.DatabaseURL == "" {
		details = append(details, "data_dir", c.Database.DataDir)
	}
	logger.Info("listening", details...)
	fmt.Println("dicecup is listening on", browserURL(listener.Addr()))
}

func newHTTPServer(handler http.Handler, logger *slog.Logger) *http.Server {
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       readTimeout,
		WriteTimeout:      writeTimeout,
		IdleTimeout:       idleTimeout,
		MaxHeaderBytes:    maxHeaderBytes,
		ErrorLog:          slog.NewLogLogger(logger.Handler(), slog.LevelWarn),
	}
}

// shutDown lets requests in flight finish, and cuts off those that take too long.
func shutDown(ctx context.Context, server *http.Server, logger *slog.Logger) {
	ctx, cancel := context.WithTimeout(ctx, shutdownTimeout)
	defer cancel()
	if err := server.Shutdown(ctx); err != nil {
		logger.Warn("cutting off unfinished requests", "error", err)
		_ = server.Close()
	}
}

func listen(ctx context.Context, addr string) (net.Listener, error) {
	if _, _, err := net.SplitHostPort(addr); err != nil {
		return nil, fmt.Errorf("cannot listen on %q: the address must be HOST:PORT, such as 127.0.0.1:8080", addr)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	if opErr, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot listen on %s (%w): choose another address with --addr or DICECUP_ADDR", addr, opErr.Err)
	}
	return listener, err
}

// browserURL names a listener on every interface by its loopback address.
func browserURL(addr net.Addr) string {
	if tcp, ok := addr.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return "http://127.0.0.1:" + strconv.Itoa(tcp.Port)
	}
	return "http://" + addr.String()
}
