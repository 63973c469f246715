// Package metrics counts the server's work for Prometheus. Nothing in it names
// a venue or a player.
package metrics

import (
	"context"
	"math"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

const backlogTimeout = 5 * time.Second

// Metrics is one server's counters.
type Metrics struct {
	// Records counts the records that cabinets sent, repeats included.
	Records prometheus.Counter
	// Verifying times each run by its verdict's status.
	Verifying *prometheus.HistogramVec

	requests *prometheus.HistogramVec
	registry *prometheus.Registry
}

// New returns fresh counters. Backlog counts the runs that await verification.
func New(backlog func(context.Context) (int, error)) *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "marquee_pending_runs", Help: "Runs that await verification."}, func() float64 {
		ctx, cancel := context.WithTimeout(context.Background(), backlogTimeout)
		defer cancel()
		count, err := backlog(ctx)
		if err != nil {
			return math.NaN()
		}
		return float64(count)
	})
	return &Metrics{
		registry:  registry,
		Records:   add.NewCounter(prometheus.CounterOpts{Name: "marquee_records_total", Help: "Records sent by cabinets."}),
		Verifying: add.NewHistogramVec(prometheus.HistogramOpts{Name: "marquee_verify_seconds", Help: "Time to play a run again."}, []string{"status"}),
		requests:  add.NewHistogramVec(prometheus.HistogramOpts{Name: "marquee_request_seconds", Help: "Time to answer a request."}, []string{"route", "code"}),
	}
}

// Observe times a route's requests.
func (m *Metrics) Observe(route string, handler http.Handler) http.Handler {
	return promhttp.InstrumentHandlerDuration(m.requests.MustCurryWith(prometheus.Labels{"route": route}), handler)
}

// Handler serves the counters.
func (m *Metrics) Handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}
