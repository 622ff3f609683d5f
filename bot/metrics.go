package bot

import (
	"context"
	"encoding/json"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

type metrics struct {
	registry       *prometheus.Registry
	interactions   *prometheus.CounterVec
	latency        *prometheus.HistogramVec
	reconnects     prometheus.Counter
	engineFailures *prometheus.CounterVec
	// connected is set while interactions can arrive.
	connected atomic.Bool
}

func newMetrics() *metrics {
	m := &metrics{registry: prometheus.NewRegistry()}
	m.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	factory := promauto.With(m.registry)
	m.interactions = factory.NewCounterVec(prometheus.CounterOpts{
		Name: "boardsight_interactions_total", Help: "Interactions by command and outcome.",
	}, []string{"command", "outcome"})
	m.latency = factory.NewHistogramVec(prometheus.HistogramOpts{
		Name: "boardsight_interaction_seconds", Help: "Time from an interaction's arrival to the delivery of its answer.",
		Buckets: []float64{0.005, 0.025, 0.1, 0.25, 0.5, 1, 3, 10},
	}, []string{"command"})
	m.reconnects = factory.NewCounter(prometheus.CounterOpts{
		Name: "boardsight_gateway_reconnects_total", Help: "Gateway links that were lost or could not be opened.",
	})
	m.engineFailures = factory.NewCounterVec(prometheus.CounterOpts{
		Name: "boardsight_engine_failures_total", Help: "Times that the built-in search stood in for the engine, by cause.",
	}, []string{"cause"})
	return m
}

func (m *metrics) observe(command, outcome string, took time.Duration) {
	m.interactions.WithLabelValues(command, outcome).Inc()
	m.latency.WithLabelValues(command).Observe(took.Seconds())
}

func (b *bot) serveMetrics() (stop func(), err error) {
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(b.metrics.registry, promhttp.HandlerOpts{DisableCompression: true}))
	routes.HandleFunc("GET /healthz", b.health)
	server, _, err := b.listen("METRICS_ADDR", b.MetricsAddr, routes)
	return func() { _ = server.Close() }, err // A scrape that is cut short loses nothing.
}

func (b *bot) health(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second)
	defer cancel()
	status := struct {
		Discord  bool `json:"discord"`
		Database bool `json:"database"`
	}{b.metrics.connected.Load(), b.checkStorage(ctx) == nil}
	w.Header().Set("Content-Type", "application/json")
	if !status.Discord || !status.Database {
		w.WriteHeader(http.StatusServiceUnavailable)
	}
	_ = json.NewEncoder(w).Encode(status) // the status code has said what matters
}
