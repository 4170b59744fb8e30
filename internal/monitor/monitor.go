// Package monitor shows an operator how the bot is doing: health, readiness and Prometheus metrics.
package monitor

import (
	"io"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// An Outcome is how an interaction ended.
type Outcome string

// The outcomes.
const (
	OK          Outcome = "ok"
	Unreadable  Outcome = "unreadable"  // no board could be read
	Refused     Outcome = "refused"     // another mistake of the user's
	Limited     Outcome = "limited"     // over the user's rate
	Shed        Outcome = "shed"        // a queue was full
	Dropped     Outcome = "dropped"     // unanswered: far over the limit, or stopping
	Unavailable Outcome = "unavailable" // the database
	Failed      Outcome = "failed"      // a bug
	Undelivered Outcome = "undelivered" // Discord did not take the reply
	Duplicate   Outcome = "duplicate"   // another replica answered
)

// Metrics counts what the bot does. No label ever holds users' text.
type Metrics struct {
	registry                 *prometheus.Registry
	interactions, unreadable *prometheus.CounterVec
	latency                  *prometheus.HistogramVec
	reconnects               prometheus.Counter
}

// New returns Metrics at zero.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	with := promauto.With(registry)
	return &Metrics{
		registry: registry,
		interactions: with.NewCounterVec(prometheus.CounterOpts{
			Name: "sudokubot_interactions_total", Help: "Interactions, by command and outcome.",
		}, []string{"command", "outcome"}),
		latency: with.NewHistogramVec(prometheus.HistogramOpts{
			Name: "sudokubot_interaction_duration_seconds", Help: "Time from an interaction's arrival until its reply is delivered.",
		}, []string{"command"}),
		unreadable: with.NewCounterVec(prometheus.CounterOpts{
			Name: "sudokubot_unreadable_total", Help: "Pastes without a readable board, by cause.",
		}, []string{"cause"}),
		reconnects: with.NewCounter(prometheus.CounterOpts{
			Name: "sudokubot_gateway_reconnects_total", Help: "Gateway connections that were lost or could not be made.",
		}),
	}
}

// Interaction counts one that has ended.
func (m *Metrics) Interaction(command string, outcome Outcome, took time.Duration) {
	m.interactions.WithLabelValues(command, string(outcome)).Inc()
	m.latency.WithLabelValues(command).Observe(took.Seconds())
}

// Unreadable counts a paste that could not be read.
func (m *Metrics) Unreadable(cause string) { m.unreadable.WithLabelValues(cause).Inc() }

// Reconnect counts a lost gateway connection.
func (m *Metrics) Reconnect() { m.reconnects.Inc() }

// Routes serves /healthz, /readyz and /metrics.
func (m *Metrics) Routes(ready func() bool) *http.ServeMux {
	probe := func(passes func() bool) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) {
			if !passes() {
				http.Error(w, "not ready", http.StatusServiceUnavailable)
				return
			}
			_, _ = io.WriteString(w, "ok\n")
		}
	}
	mux := http.NewServeMux()
	mux.Handle("GET /healthz", probe(func() bool { return true }))
	mux.Handle("GET /readyz", probe(ready))
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	return mux
}
