package app

import (
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"github.com/dicecup/dicecup/api"
	"github.com/dicecup/dicecup/store"
)

func configsOf(flags ...string) (store.Config, api.Config, error) {
	var line commandLine
	if _, err := newParser(&line).Parse(append([]string{"serve"}, flags...)); err != nil {
		return store.Config{}, api.Config{}, err
	}
	return line.Serve.Server.configs(nil)
}

func TestServerSettings(t *testing.T) {
	storeConfig, apiConfig, err := configsOf()
	if err != nil || !apiConfig.RateLimit || storeConfig.Deliver != nil {
		t.Errorf("the defaults are %+v, %+v, %v", storeConfig, apiConfig, err)
	}

	t.Setenv("DICECUP_RATE_LIMIT", "off")
	t.Setenv("DICECUP_TRUSTED_PROXIES", "10.1.2.3/8, ::1")
	t.Setenv("DICECUP_ALLOWED_ORIGINS", "https://App.test/,capacitor://localhost")
	t.Setenv("DICECUP_OIDC_CLIENTS", "https://id.test=ios,https://id.test=android")
	t.Setenv("DICECUP_WEBHOOK_URL", "https://backend.test")
	t.Setenv("DICECUP_WEBHOOK_SECRET", "whsec_c2VjcmV0")
	storeConfig, apiConfig, err = configsOf()
	got := fmt.Sprint(apiConfig.RateLimit, apiConfig.TrustedProxies, apiConfig.AllowedOrigins, apiConfig.Issuers)
	want := "false [10.0.0.0/8 ::1/128] [https://app.test capacitor://localhost] map[https://id.test:[ios android]]"
	if err != nil || got != want || storeConfig.Deliver == nil {
		t.Errorf("got %s, %v; want %s and webhooks", got, err, want)
	}
}

func TestBadServerSettings(t *testing.T) {
	for flag, says := range map[string]string{
		"--rate-limit=no":                         "--rate-limit",
		"--max-polls=0":                           "--max-polls",
		"--trusted-proxies=proxy.test":            "--trusted-proxies",
		"--allowed-origins=app.test":              "--allowed-origins",
		"--allowed-origins=https://app.test/play": "--allowed-origins",
		"--allowed-origins=https://*.app.test":    "--allowed-origins",
		"--oidc-clients=https://id.test":          "--oidc-clients",
		"--webhook-url=https://backend.test":      "secret",
	} {
		if _, _, err := configsOf(flag); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: error = %v", flag, err)
		}
	}
}

func TestBoundsFitTheLimitOnOpenFiles(t *testing.T) {
	for openFiles, want := range map[int][2]int{1 << 20: {30_000, 20_000}, 10_512: {10_000, 9000}, 256: {128, 116}} {
		flags := serverFlags{MaxConnections: 30_000, MaxPolls: 20_000}
		flags.fit(openFiles, slog.New(slog.DiscardHandler))
		if got := [2]int{flags.MaxConnections, flags.MaxPolls}; got != want {
			t.Errorf("with %d files, connections and polls are %v, want %v", openFiles, got, want)
		}
	}
}
