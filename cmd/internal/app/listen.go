package app

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strconv"
	"sync"
)

func listen(ctx context.Context, addr, setting string) (net.Listener, error) {
	if _, _, err := net.SplitHostPort(addr); err != nil {
		return nil, fmt.Errorf("cannot listen on %q: the address must be HOST:PORT, such as 127.0.0.1:8080", addr)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	if opErr, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot listen on %s (%w): choose another address with %s", addr, opErr.Err, setting)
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

// limitConnections makes further clients wait to be accepted. x/net's
// LimitListener would hide CloseWrite, without which a client that is refused
// in mid-request gets a reset in place of the answer's end.
func limitConnections(listener net.Listener, most int) net.Listener {
	closed := make(chan struct{})
	return &limitedListener{listener, make(chan struct{}, most), closed, sync.OnceFunc(func() { close(closed) })}
}

type limitedListener struct {
	net.Listener
	places     chan struct{}
	closed     <-chan struct{}
	markClosed func()
}

func (l *limitedListener) Accept() (net.Conn, error) {
	select {
	case l.places <- struct{}{}:
	case <-l.closed:
		return nil, net.ErrClosed
	}
	conn, err := l.Listener.Accept()
	if err != nil {
		<-l.places
		return nil, err
	}
	return &limitedConn{conn.(*net.TCPConn), sync.OnceFunc(func() { <-l.places })}, nil
}

func (l *limitedListener) Close() error {
	l.markClosed()
	return l.Listener.Close()
}

type limitedConn struct {
	*net.TCPConn
	free func()
}

func (c *limitedConn) Close() error {
	defer c.free()
	return c.TCPConn.Close()
}
