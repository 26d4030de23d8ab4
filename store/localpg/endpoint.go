package localpg

import (
	"context"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

const (
	socketName = ".s.PGSQL.5432"
	// maxSocketPath is the limit of macOS and the BSDs; Linux allows four more.
	maxSocketPath = 103
)

// endpoint is where PostgreSQL listens.
type endpoint struct {
	url      string
	settings map[string]string
}

// chooseEndpoint prefers a socket inside the data, which only its owner can
// reach. Where there can be none, it takes a loopback port and the password.
func chooseEndpoint(ctx context.Context, dir folder) (endpoint, error) {
	socket := filepath.Join(dir.data(), socketName)
	// In a URL, a comma separates hosts.
	if runtime.GOOS == "windows" || len(socket) > maxSocketPath || strings.Contains(socket, ",") {
		return loopbackEndpoint(ctx, dir)
	}
	host := strings.NewReplacer("+", "%20", "%2F", "/").Replace(url.QueryEscape(dir.data()))
	return endpoint{
		url:      "postgres://" + superuser + "@/postgres?host=" + host + "&port=5432&sslmode=disable",
		settings: map[string]string{"listen_addresses": "", "port": "5432", "unix_socket_directories": "."},
	}, nil
}

func loopbackEndpoint(ctx context.Context, dir folder) (endpoint, error) {
	password, err := os.ReadFile(dir.passwordFile())
	if err != nil {
		return endpoint{}, fmt.Errorf("reading PostgreSQL's password: %w", err)
	}
	probe, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return endpoint{}, fmt.Errorf("finding a port for PostgreSQL: %w", err)
	}
	defer probe.Close()
	host, port, err := net.SplitHostPort(probe.Addr().String())
	if err != nil {
		return endpoint{}, err
	}
	user := url.UserPassword(superuser, strings.TrimSpace(string(password)))
	return endpoint{
		url:      fmt.Sprintf("postgres://%s@%s/postgres?sslmode=disable", user, probe.Addr()),
		settings: map[string]string{"listen_addresses": host, "port": port, "unix_socket_directories": ""},
	}, nil
}
