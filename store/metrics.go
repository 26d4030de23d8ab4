package store

import (
	"context"

	"github.com/prometheus/client_golang/prometheus"
)

// mostCounted bounds the cost of a scrape when a backlog is huge.
const mostCounted = 1_000_000

var (
	upMetric        = prometheus.NewDesc("dicecup_database_up", "1 while the database answers.", nil, nil)
	listeningMetric = prometheus.NewDesc("dicecup_database_listening", "1 while this replica hears of others' changes at once.", nil, nil)
	poolMetric      = prometheus.NewDesc("dicecup_database_connections", "The pool's connections that are busy, idle and allowed.", []string{"state"}, nil)
	poolWaitMetric  = prometheus.NewDesc("dicecup_database_wait_seconds_total", "Time spent waiting for a connection.", nil, nil)
	backlogMetric   = prometheus.NewDesc("dicecup_backlog", "Games to be rated and webhooks to be delivered, by all replicas.", []string{"queue"}, nil)
	outagesMetric   = prometheus.NewDesc("dicecup_outages_total", "Times that no replica could serve, and deadlines were moved.", nil, nil)
)

func newJobFailures() *prometheus.CounterVec {
	return prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "dicecup_job_failures_total", Help: "Runs of a background job that failed.",
	}, []string{"task"}) // Prometheus keeps the label "job" for itself
}

// collector reads the store's figures when they are scraped, so they cost a request nothing.
type collector struct{ store *Store }

func (c collector) Describe(out chan<- *prometheus.Desc) {
	for _, metric := range []*prometheus.Desc{upMetric, listeningMetric, poolMetric, poolWaitMetric, backlogMetric, outagesMetric} {
		out <- metric
	}
	c.store.jobFailures.Describe(out)
}

func (c collector) Collect(out chan<- prometheus.Metric) {
	gauge := func(metric *prometheus.Desc, value int32, labels ...string) {
		out <- prometheus.MustNewConstMetric(metric, prometheus.GaugeValue, float64(value), labels...)
	}
	s := c.store
	pool := s.pool.Stat()
	gauge(poolMetric, pool.AcquiredConns(), "busy")
	gauge(poolMetric, pool.IdleConns(), "idle")
	gauge(poolMetric, pool.MaxConns(), "max")
	out <- prometheus.MustNewConstMetric(poolWaitMetric, prometheus.CounterValue, pool.EmptyAcquireWaitTime().Seconds())
	gauge(listeningMetric, s.hints.listeners.Load())
	s.jobFailures.Collect(out)

	var ratings, webhooks, outages int32
	err := s.pool.QueryRow(context.Background(), `
		SELECT (SELECT count(*) FROM (SELECT FROM rating_queue LIMIT $1) AS counted),
		       (SELECT count(*) FROM (SELECT FROM outbox LIMIT $1) AS counted), outages
		FROM cluster`, mostCounted).Scan(&ratings, &webhooks, &outages)
	if err != nil {
		gauge(upMetric, 0)
		return
	}
	gauge(upMetric, 1)
	gauge(backlogMetric, ratings, "ratings")
	gauge(backlogMetric, webhooks, "webhooks")
	out <- prometheus.MustNewConstMetric(outagesMetric, prometheus.CounterValue, float64(outages))
}
