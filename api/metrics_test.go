package api_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/dicecup/dicecup/api/internal/apitest"
)

// meter reads the API's metrics as Prometheus would.
type meter struct{ registry *prometheus.Registry }

func newMeter() meter { return meter{prometheus.NewRegistry()} }

func (m meter) attach(c *apitest.Config) { c.API.Metrics = m.registry }

func (m meter) text() string {
	page := httptest.NewRecorder()
	promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}).ServeHTTP(page, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	return page.Body.String()
}

func (m meter) await(t *testing.T, series string, want int) {
	t.Helper()
	line := series + " " + strconv.Itoa(want)
	apitest.Eventually(t, line, func() bool { return strings.Contains(m.text(), "\n"+line+"\n") })
}

func TestRequestsAreCountedByRouteAndStatus(t *testing.T) {
	t.Parallel()
	meter := newMeter()
	server := apitest.Start(t, meter.attach)
	ada := server.Player("")
	game := ada.Create(mia)
	ada.View(game.ID)
	ada.Get("/v1/games/" + unknownID).Problem("not_found")
	ada.Get(fmt.Sprintf("/v1/games/%s/events?after=%d&wait=1", game.ID, game.Version)).Expect(http.StatusOK)

	meter.await(t, `dicecup_requests_total{method="GET",route="/v1/games/:id",status="200"}`, 1)
	meter.await(t, `dicecup_requests_total{method="GET",route="/v1/games/:id",status="404"}`, 1)
	meter.await(t, `dicecup_request_duration_seconds_count{method="GET",route="/v1/games/:id"}`, 2)
	meter.await(t, `dicecup_requests_total{method="GET",route="/v1/games/:id/events",status="200"}`, 1)
	if strings.Contains(meter.text(), `duration_seconds_count{method="GET",route="/v1/games/:id/events"}`) {
		t.Error("a parked poll was timed")
	}
}

func TestClientsCannotChooseLabels(t *testing.T) {
	t.Parallel()
	meter := newMeter()
	server := apitest.Start(t, meter.attach)
	for _, method := range []string{http.MethodGet, http.MethodOptions, "MADEUP"} {
		for _, path := range []string{"/MADEUP", "/v1/MADEUP", "/v1/games/MADEUP/MADEUP", "/docs/MADEUP", "/v1/join-codes/MADEUP"} {
			server.API.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(method, path, nil))
		}
	}
	if text := meter.text(); strings.Contains(text, "MADEUP") || !strings.Contains(text, `method="other"`) {
		t.Errorf("the metrics are:\n%s", text)
	}
}
